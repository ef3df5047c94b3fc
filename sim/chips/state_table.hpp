#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tribeam {

// The members of a state, by name. Snapshots, step-back and the RTL's backdoor all read this one table.
// Each chip has a list_state(StateTable&, ItsState&) that adds every member, and a test finds any that it
// forgets. The names are a file format: add to them, and change none. The table points into the state, and
// must not outlast it.
class StateTable {
public:
    // An integer, flag, enumeration or duration.
    struct Number {
        std::string name;
        std::int64_t lowest;
        std::int64_t highest;
        std::span<std::byte> storage;
        std::function<std::int64_t()> get;
        std::function<void(std::int64_t)> set;
    };

    // RAM, a disc or a tape. A snapshot gives each a place of its own.
    struct Bulk {
        std::string name;
        std::span<std::byte> storage;
    };

    // `flip_flop` is the path of the member's twin in the RTL.
    template <typename Value>
    void add(std::string name, Value& member, std::int64_t lowest, std::int64_t highest,
             const std::string& flip_flop = {}) {
        add_number(
            {std::move(name), lowest, highest, storage_of(member), [&member] { return number_of(member); },
             [&member](std::int64_t number) { member = static_cast<Value>(number); }},
            flip_flop);
    }

    // For an integer or flag that can take every value of its type.
    template <std::integral Value>
    void add(std::string name, Value& member, const std::string& flip_flop = {}) {
        static_assert(sizeof member < sizeof(std::int64_t), "give its range");
        using Limits = std::numeric_limits<Value>;
        add(std::move(name), member, Limits::min(), Limits::max(), flip_flop);
    }

    // As "name0", "name1" and so on.
    template <typename Value, std::size_t Count>
    void add_each(const std::string& name, std::array<Value, Count>& members, std::int64_t lowest,
                  std::int64_t highest) {
        for (std::size_t n = 0; n < Count; ++n) add(name + std::to_string(n), members[n], lowest, highest);
    }

    template <typename Value>
    void add_bulk(std::string name, Value& member) {
        bulk_.push_back({std::move(name), storage_of(member)});
    }

    // A flip-flop that is no member's twin, with the value that the members give it.
    void add_flip_flop(const std::string& path, int value) { flip_flops_[path] = value; }

    // A flip-flop that carries nothing from one instruction to the next, and so needs no loading.
    void add_transient_flip_flop(const std::string& path) { transient_flip_flops_.push_back(path); }

    // What must hold between members, in a state that comes from a user's file. It is asked once all are set,
    // bulk too.
    void add_rule(std::string name, std::function<bool()> holds) {
        rules_.emplace_back(std::move(name), std::move(holds));
    }

    [[nodiscard]] const std::vector<Number>& numbers() const { return numbers_; }
    [[nodiscard]] const std::vector<Bulk>& bulk() const { return bulk_; }
    // As they were when they were added.
    [[nodiscard]] const std::map<std::string, int>& flip_flops() const { return flip_flops_; }
    [[nodiscard]] const std::vector<std::string>& transient_flip_flops() const {
        return transient_flip_flops_;
    }
    // The name of a number that is out of its range, or of a rule that is broken. Empty if there is none.
    [[nodiscard]] std::string first_fault() const;

private:
    template <typename Value>
    static std::span<std::byte> storage_of(Value& member) {
        return std::as_writable_bytes(std::span{&member, 1});
    }

    template <typename Count, typename Period>
    static std::int64_t number_of(std::chrono::duration<Count, Period> time) {
        return time.count();
    }
    static std::int64_t number_of(auto value) { return static_cast<std::int64_t>(value); }

    void add_number(Number number, const std::string& flip_flop);

    std::vector<Number> numbers_;
    std::vector<Bulk> bulk_;
    std::map<std::string, int> flip_flops_;
    std::vector<std::string> transient_flip_flops_;
    std::vector<std::pair<std::string, std::function<bool()>>> rules_;
};

}  // namespace tribeam
