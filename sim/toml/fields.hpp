#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace tribeam {

inline std::string lower_case(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](unsigned char c) { return c == '-' ? '_' : std::tolower(c); });
    return text;
}

// Throws InputError, which names the line.
toml::table read_toml(const std::filesystem::path& path);

// One table's values, with messages that name their lines. Keys are in any letter case.
class Fields {
public:
    Fields(const toml::table& table, std::string file, const Words& keys)
        : table_{table}, file_{std::move(file)} {
        for (const auto& [key, value] : table) {
            const std::string name = lower_case(std::string{key.str()});
            if (std::ranges::count(keys, name) == 0)
                throw error(value, fmt::format("'{}' is none of {}", printable(key.str(), 40),
                                               fmt::join(keys, ", ")));
            if (!values_.emplace(name, &value).second) throw error(value, name + " is given twice");
        }
    }

    [[nodiscard]] InputError error(const std::string& cause) const { return error(table_, cause); }

    // "suite.toml:3": the key's line, or the table's if it lacks the key.
    [[nodiscard]] std::string place_of(const std::string& key) const {
        return place_of(values_.contains(key) ? *values_.at(key) : table_);
    }

    // Takes the values that it lacks, other than a name, from a table of the same file.
    void inherit(const Fields& base) {
        for (const auto& value : base.values_) {
            if (value.first != "name") values_.insert(value);
        }
    }

    // A lone value counts as a list of one.
    [[nodiscard]] std::vector<const toml::node*> list(const std::string& key) const {
        const auto value = values_.find(key);
        if (value == values_.end()) return {};
        if (!value->second->is_array()) return {value->second};
        std::vector<const toml::node*> items;
        for (const toml::node& item : *value->second->as_array()) items.push_back(&item);
        return items;
    }

    [[nodiscard]] std::vector<int> numbers(const std::string& key, int low, int high,
                                           std::vector<int> otherwise) const {
        std::vector<int> found;
        for (const toml::node* item : list(key)) {
            const std::optional<std::int64_t> number =
                item->is_string() ? parse_integer(**item->as_string()) : item->value<std::int64_t>();
            if (!number || *number < low || *number > high)
                throw error(*item, fmt::format("{} takes whole numbers from {} to {}", key, low, high));
            if (std::ranges::count(found, *number) == 0) found.push_back(static_cast<int>(*number));
        }
        return found.empty() ? std::move(otherwise) : found;
    }

    [[nodiscard]] Words texts(const std::string& key) const {
        Words found;
        for (const toml::node* item : list(key)) {
            if (!item->is_string() && !item->is_integer()) throw error(*item, key + " takes text in quotes");
            found.push_back(item->is_string() ? **item->as_string() : std::to_string(**item->as_integer()));
        }
        return found;
    }

    [[nodiscard]] int number(const std::string& key, int low, int high, int otherwise) const {
        return only(key, numbers(key, low, high, {otherwise}));
    }
    [[nodiscard]] std::optional<double> real(const std::string& key, double low, double high) const {
        if (list(key).empty()) return std::nullopt;
        const toml::node* item = only(key, list(key));
        const std::optional<double> value =
            item->is_string() ? parse_number(**item->as_string()) : item->value<double>();
        if (value && *value >= low && *value <= high) return value;
        throw error(*item, fmt::format("{} takes a number from {} to {}", key, low, high));
    }
    [[nodiscard]] std::string text(const std::string& key) const {
        return list(key).empty() ? "" : only(key, texts(key));
    }

    [[nodiscard]] std::vector<Fields> tables(const std::string& key, const Words& keys) const {
        std::vector<Fields> found;
        for (const toml::node* item : list(key)) {
            if (!item->is_table())
                throw error(*item, fmt::format("write it as [[{}]], with its values below", key));
            found.emplace_back(*item->as_table(), file_, keys);
        }
        return found;
    }

private:
    [[nodiscard]] InputError error(const toml::node& node, const std::string& cause) const {
        return {place_of(node), cause};
    }

    [[nodiscard]] std::string place_of(const toml::node& node) const {
        return fmt::format("{}:{}", file_, node.source().begin.line);
    }

    template <typename Value>
    [[nodiscard]] Value only(const std::string& key, const std::vector<Value>& values) const {
        if (values.size() > 1) throw error(*values_.at(key), key + " takes one value");
        return values.front();
    }

    const toml::table& table_;
    std::string file_;
    std::map<std::string, const toml::node*> values_;
};

}  // namespace tribeam
