#pragma once

#include <regex>

#include "regress/check.hpp"
#include "session/session.hpp"

namespace tribeam {

// Works a program as a person would: starts it, presses keys when it waits for them, and reads what it says.
// Everything here throws InputError.
class Operator final : Observer, Keyboard {
public:
    using TakePage = std::function<void(const std::string& text, const Picture& picture)>;

    Operator(Session& session, const Procedure& procedure, TakePage take_page);

    // False if the session or the operator's patience ends before the program does.
    bool run();

    // Through the firmware, and then the byte to peek at.
    [[nodiscard]] const std::string& printed() const { return printed_; }

private:
    void on_probe(std::uint16_t address, Microseconds time) override;
    std::uint8_t scan(int line) override;

    void start_binary(Z80State& cpu, Memory& memory);
    void begin(Memory& memory);
    void answer(Z80State& cpu, Memory& memory);
    [[nodiscard]] bool has_typed_keys() const;
    void print(char character);
    void after_field();
    void take_page();
    void check_for_done(const std::string& line);

    Session& session_;
    Machine& machine_;
    const Procedure& procedure_;
    TakePage take_page_;
    const Bytes binary_;
    const std::regex done_;

    bool has_begun_ = false;
    bool has_ended_ = false;
    std::int64_t last_news_field_ = 0;

    std::string printed_;
    std::size_t line_start_ = 0;
    bool print_was_interrupted_ = false;
    std::size_t answers_given_ = 0;

    std::optional<Key> key_down_;
    std::size_t keys_pressed_ = 0;
    bool was_scanned_ = false;  // in this field
    int fields_waited_ = 0;
    int fields_since_keys_ = 0;
    int pages_ = 0;
    bool is_on_last_page_ = false;  // that a key can reach
};

}  // namespace tribeam
