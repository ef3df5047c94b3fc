#include "debug/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "debug/expression_names.hpp"

namespace tribeam {
namespace {

constexpr int deepest_expression = 64;
// In a sum, a number from here up is taken for an address.
constexpr std::int64_t least_address = 0x100;

using Integer = std::int64_t;

// Sums and products wrap round, where C leaves them undefined.
constexpr std::uint64_t wrapping(Integer value) {
    return static_cast<std::uint64_t>(value);
}

struct BinaryOperator {
    std::string_view sign;
    int precedence;
    Integer (*apply)(Integer, Integer);
};

// A sign comes before the shorter ones that it starts with. Dividing by zero gives 0.
constexpr std::array<BinaryOperator, 18> binary_operators{{
    {"||", 1, [](Integer a, Integer b) -> Integer { return a != 0 || b != 0; }},
    {"&&", 2, [](Integer a, Integer b) -> Integer { return a != 0 && b != 0; }},
    {"|", 3, [](Integer a, Integer b) -> Integer { return a | b; }},
    {"^", 4, [](Integer a, Integer b) -> Integer { return a ^ b; }},
    {"&", 5, [](Integer a, Integer b) -> Integer { return a & b; }},
    {"==", 6, [](Integer a, Integer b) -> Integer { return a == b; }},
    {"!=", 6, [](Integer a, Integer b) -> Integer { return a != b; }},
    {"<<", 8, [](Integer a, Integer b) -> Integer { return wrapping(b) < 64 ? a << b : 0; }},
    {">>", 8, [](Integer a, Integer b) -> Integer { return a >> std::min<std::uint64_t>(b, 63); }},
    {"<=", 7, [](Integer a, Integer b) -> Integer { return a <= b; }},
    {">=", 7, [](Integer a, Integer b) -> Integer { return a >= b; }},
    {"<", 7, [](Integer a, Integer b) -> Integer { return a < b; }},
    {">", 7, [](Integer a, Integer b) -> Integer { return a > b; }},
    {"+", 9, [](Integer a, Integer b) -> Integer { return wrapping(a) + b; }},
    {"-", 9, [](Integer a, Integer b) -> Integer { return wrapping(a) - b; }},
    {"*", 10, [](Integer a, Integer b) -> Integer { return wrapping(a) * b; }},
    {"/", 10, [](Integer a, Integer b) -> Integer { return b == 0 || b == -1 ? wrapping(a) * b : a / b; }},
    {"%", 10, [](Integer a, Integer b) -> Integer { return b == 0 || b == -1 ? 0 : a % b; }},
}};

// A part of an expression, with what decides whether parentheses round it read memory or only group.
struct Subexpression {
    Evaluator evaluate;
    bool is_address = false;
    std::optional<Integer> constant{};  // of a number or symbol that stands alone
};

Subexpression constant_of(Integer value, bool is_label = false) {
    return {[value](const Situation&) { return value; }, is_label || value >= least_address, value};
}

Evaluator memory_at(const Evaluator& address, int bytes) {
    return [=](const Situation& now) {
        const auto at = static_cast<std::uint16_t>(address(now));
        Memory& memory = now.machine.memory();
        return memory.peek(at) | (bytes == 2 ? memory.peek(at + 1) << 8 : 0);
    };
}

}  // namespace

// Recursive descent, with precedence climbing for the binary operators.
class Expression::Parser {
public:
    Parser(Expression& result, const std::string& place, const std::string& text, const SymbolTable& symbols,
           std::size_t start)
        : result_{result}, place_{place}, text_{text}, symbols_{symbols}, at_{start} {}

    Evaluator whole() {
        if (text_.size() > longest_condition)
            throw InputError{place_, fmt::format("a condition is at most {} characters", longest_condition)};
        const Subexpression all = choice();
        if (rest().starts_with('=')) fail("write == to compare");
        if (rest().starts_with(')')) fail("this ) closes nothing");
        if (!rest().empty()) fail("an operator is missing");
        return all.evaluate;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        const std::size_t column = 1 + characters_in(std::string_view{text_}.substr(0, at_));
        throw InputError{place_, fmt::format("'{}', column {}: {}", cleaned_line(text_), column, cause)};
    }

    std::string_view rest() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return std::string_view{text_}.substr(at_);
    }

    bool take(std::string_view sign) {
        if (!rest().starts_with(sign)) return false;
        at_ += sign.size();
        return true;
    }

    void expect(std::string_view sign) {
        if (rest().starts_with('=')) fail("write == to compare");
        if (!take(sign)) fail(fmt::format("a {} is missing", sign));
    }

    // TEST ? THIS : THAT
    Subexpression choice() {
        Subexpression test = binary(1);
        if (!take("?")) return test;
        const Evaluator yes = choice().evaluate;
        expect(":");
        return {[test = test.evaluate, yes, no = choice().evaluate](const Situation& now) {
            return test(now) != 0 ? yes(now) : no(now);
        }};
    }

    Subexpression binary(int least_precedence) {
        for (Subexpression left = unary();;) {
            const auto* const op = std::ranges::find_if(
                binary_operators, [&](const BinaryOperator& one) { return rest().starts_with(one.sign); });
            if (op == binary_operators.end() || op->precedence < least_precedence) return left;
            at_ += op->sign.size();
            Subexpression right = binary(op->precedence + 1);
            if ((op->sign == "/" || op->sign == "%") && right.constant == 0) fail("it divides by zero");
            left.is_address = op->sign == "+"   ? left.is_address || right.is_address
                              : op->sign == "-" ? left.is_address && !right.is_address
                                                : false;
            left.constant.reset();
            left.evaluate = [apply = op->apply, a = std::move(left.evaluate), b = std::move(right.evaluate)](
                                const Situation& now) { return apply(a(now), b(now)); };
        }
    }

    Subexpression unary() {
        if (++depth_ > deepest_expression) fail("it is nested too deeply");
        const auto then = [&](auto apply) {
            return Subexpression{
                [apply, a = unary().evaluate](const Situation& now) { return apply(a(now)); }};
        };
        Subexpression result = take("!")   ? then([](Integer a) { return a == 0; })
                               : take("~") ? then([](Integer a) { return ~a; })
                               : take("-") ? then([](Integer a) { return -wrapping(a); })
                               : take("+") ? then([](Integer a) { return a; })
                                           : primary();
        --depth_;
        return result;
    }

    Subexpression primary() {
        const std::string_view ahead = rest();
        const std::size_t start = at_;
        if (take("(")) {
            const Subexpression inner = choice();
            expect(")");
            if (!inner.is_address && !inner.constant) return {inner.evaluate};
            return {noted(start, memory_at(inner.evaluate, 1))};
        }
        if (ahead.size() >= 3 && ahead[0] == '\'' && ahead[2] == '\'') {
            at_ += 3;
            return constant_of(static_cast<unsigned char>(ahead[1]));
        }
        // Where a value is due, & and % start a number.
        const bool has_prefix = ahead.find_first_of("&#%") == 0;
        const auto* const end =
            std::find_if_not(ahead.begin() + (has_prefix ? 1 : 0), ahead.end(), is_name_character);
        const std::string word{ahead.begin(), end};
        if (word.empty()) fail("a value is missing");
        if (is_symbol_name(word)) return name(word);
        const std::optional<Integer> number = parse_assembler_number(word);
        if (!number) fail(fmt::format("{} is not a number", word));
        at_ += word.size();
        return constant_of(*number);
    }

    Subexpression name(const std::string& word) {
        const std::size_t start = at_;
        at_ += word.size();
        const bool is_alternate = text_.compare(at_, 1, "'") == 0 && take("'");
        const std::string key = in_lower_case(word) + (is_alternate ? "'" : "");
        if ((key == "peek" || key == "word") && take("(")) {
            const Evaluator address = choice().evaluate;
            expect(")");
            return {noted(start, memory_at(address, key == "word" ? 2 : 1))};
        }
        const auto own = machine_names().find(key);
        const std::optional<std::uint16_t> symbol = symbols_.value_of(word);
        const bool is_symbol = symbol && !is_alternate;
        if (own != machine_names().end() && (own->second.kind != MachineName::spare || !is_symbol))
            return {noted(start, own->second.read), own->second.kind == MachineName::pointer};
        if (is_symbol) return constant_of(*symbol, !symbols_.name_at(*symbol).empty());
        at_ = start;
        fail(fmt::format("{} is no register or symbol{}", cleaned_line(word), symbols_.suggestion_for(word)));
    }

    // Keeps it for Expression::operands, under the text from `start` to here.
    Evaluator noted(std::size_t start, const Evaluator& operand) {
        const std::string text{without_blanks(std::string_view{text_}.substr(start, at_ - start))};
        auto& operands = result_.operands_;
        if (std::ranges::none_of(operands, [&](const auto& other) { return other.first == text; }))
            operands.emplace_back(text, operand);
        return operand;
    }

    Expression& result_;
    const std::string& place_;
    const std::string& text_;
    const SymbolTable& symbols_;
    std::size_t at_;
    int depth_ = 0;
};

Expression::Expression(const std::string& place, const std::string& text, const SymbolTable& symbols,
                       std::size_t start) {
    evaluate_ = Parser{*this, place, text, symbols, start}.whole();
}

std::string Expression::operands(const Situation& situation) const {
    Words values;
    for (const auto& [text, read] : operands_) {
        const Integer value = read(situation);
        values.push_back(fmt::format("{} is {}", text, value) +
                         (value > 9 ? fmt::format(" (&{:X})", value) : ""));
    }
    return fmt::format("{}", fmt::join(values, ", "));
}

}  // namespace tribeam
