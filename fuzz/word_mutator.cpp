#include "fuzz/word_mutator.h"

#include <array>
#include <random>
#include <vector>

namespace shadekiln::fuzz {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kWordCharacters =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

constexpr auto kEdgeNumbers = std::to_array<std::string_view>(
    {"0",    "1",     "2",     "3",          "4",           "5",          "-1",
     "32",   "255",   "65536", "2147483647", "-2147483648", "4294967295", "9223372036854775807",
     "1e38", "-1e38", "1e300", "1e-45",      "nan",         "inf"});

/// The longest stretches of `characters`.
std::vector<std::string_view> runsOf(std::string_view text, std::string_view characters) {
    std::vector<std::string_view> runs;
    for (size_t start = text.find_first_of(characters); start != std::string_view::npos;) {
        runs.push_back(text.substr(start, text.find_first_not_of(characters, start) - start));
        start = text.find_first_of(characters, start + runs.back().size());
    }
    return runs;
}

std::string_view lineAround(std::string_view text, size_t position) {
    const size_t start = text.substr(0, position).rfind('\n') + 1;
    const size_t end = text.find('\n', position);
    return text.substr(start, end == std::string_view::npos ? end : end + 1 - start);
}

}  // namespace

std::string mutateWords(std::string_view text, unsigned seed) {
    const std::vector<std::string_view> words = runsOf(text, kWordCharacters);
    const std::vector<std::string_view> numbers = runsOf(text, kDigits);
    std::string changed(text);
    if (numbers.empty()) return changed;

    std::minstd_rand random(seed);
    const auto any = [&](const auto& list) { return list[random() % list.size()]; };
    const auto anyLine = [&] { return lineAround(text, random() % text.size()); };
    const auto replace = [&](std::string_view part, std::string_view with) {
        return changed.replace(part.data() - text.data(), part.size(), with);
    };
    switch (random() % 6) {
        case 0: return replace(anyLine(), "");
        case 1: return replace(anyLine().substr(0, 0), anyLine());
        case 2:
        case 3: return replace(any(numbers), any(kEdgeNumbers));
        default: return replace(any(words), any(words));
    }
}

}  // namespace shadekiln::fuzz
