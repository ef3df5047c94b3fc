#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace tribeam {

// Passes batches to a thread of its own, which works on them in order. It holds only a few, and whichever
// thread is ahead sleeps. If the work throws, the next call here throws the same.
template <typename Batch>
class Relay {
public:
    static constexpr int most_batches = 12;

    explicit Relay(std::function<void(Batch&)> work) : work_{std::move(work)}, thread_{[this] { serve(); }} {}
    // Batches that are still waiting are dropped.
    ~Relay() {
        update([&] { is_ending_ = true; });
        thread_.join();
    }
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

    // Leaves a finished batch in its place, so that the memory is used again.
    void pass(Batch& batch) {
        wait_for_backlog(slots_.size() - 1);
        std::swap(batch, slots_[passed_ % slots_.size()]);
        update([&] { ++passed_; });
    }

    // After this, the caller may touch whatever the work does.
    void drain() { wait_for_backlog(0); }

private:
    void update(const auto& change) {
        {
            const std::lock_guard lock{mutex_};
            change();
        }
        changed_.notify_one();
    }

    void wait_for_backlog(std::size_t most) {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return failure_ || passed_ - done_ <= most; });
        if (failure_) std::rethrow_exception(failure_);
    }

    bool wait_for_batch() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return is_ending_ || passed_ > done_; });
        return !is_ending_;
    }

    void serve() {
        try {
            while (wait_for_batch()) {
                work_(slots_[done_ % slots_.size()]);
                update([&] { ++done_; });
            }
        } catch (...) {
            update([&] { failure_ = std::current_exception(); });
        }
    }

    std::function<void(Batch&)> work_;
    std::array<Batch, most_batches> slots_;
    std::mutex mutex_;  // for the four members below
    std::size_t passed_ = 0;
    std::size_t done_ = 0;
    bool is_ending_ = false;
    std::exception_ptr failure_;
    std::condition_variable changed_;
    std::thread thread_;
};

}  // namespace tribeam
