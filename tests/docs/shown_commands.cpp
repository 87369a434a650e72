#include "tests/docs/shown_commands.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.h"

namespace shadekiln::test {
namespace {

/// Each piece of text between the two marks.
std::vector<std::string> between(std::string_view text, std::string_view opening,
                                 std::string_view closing) {
    std::vector<std::string> pieces;
    for (size_t start = text.find(opening); start != std::string_view::npos;) {
        start += opening.size();
        const size_t end = std::min(text.find(closing, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = text.find(opening, end + closing.size());
    }
    return pieces;
}

/// `shadekiln bench` only names a command, and a word in capitals makes it a synopsis.
bool isWholeCommand(std::string_view code) {
    constexpr std::array<std::string_view, 4> kScripts{"scripts/", "bench/", ".ci/",
                                                       "examples/make-"};
    const std::vector<std::string_view> words = split(code, " ");
    const auto isPlaceholder = [](std::string_view word) {
        return word.starts_with('[') || (std::isupper(word.front()) != 0 && word == toUpper(word));
    };
    if (words.empty() || std::ranges::any_of(words, isPlaceholder)) return false;
    if (words.front() == "shadekiln") return words.size() > 2 || words.back().starts_with("--");
    const bool isScript = std::ranges::any_of(
        kScripts, [&](std::string_view start) { return code.starts_with(start); });
    return isScript ? words.size() > 1 || !code.starts_with("bench/") || code.ends_with(".py")
                    : words.front() == "man";
}

std::string_view commandInBlock(std::string_view language, std::string_view line) {
    if (language == "sh") return line.starts_with('#') ? "" : line;
    const std::string_view prompt = language == "console" ? "$ " : "- run: ";
    return line.starts_with(prompt) ? line.substr(prompt.size()) : "";
}

}  // namespace

std::vector<std::string> shownCommands(std::string_view markdown) {
    std::vector<std::string> commands;
    std::optional<std::string_view> language;
    for (const std::string_view line : split(markdown, "\n")) {
        if (line.starts_with("```")) {
            language = language ? std::nullopt : std::optional(line.substr(3));
        } else if (!language) {
            std::ranges::copy_if(between(line, "`", "`"), std::back_inserter(commands),
                                 isWholeCommand);
        } else if (const std::string_view command = commandInBlock(*language, line);
                   command.empty()) {
            continue;
        } else if (!commands.empty() && commands.back().ends_with('\\')) {
            commands.back().replace(commands.back().size() - 1, 1, command);
        } else {
            commands.emplace_back(command);
        }
    }
    return commands;
}

std::vector<std::string> linkTargets(std::string_view markdown) {
    std::vector<std::string> targets = between(markdown, "](", ")");
    std::ranges::move(between(markdown, "src=\"", "\""), std::back_inserter(targets));
    return targets;
}

std::vector<std::string> anchorsOf(std::string_view markdown) {
    std::vector<std::string> anchors;
    for (const std::string_view line : split(markdown, "\n")) {
        if (!line.starts_with('#')) continue;
        std::string anchor = toLower(trim(line.substr(line.find(' ') + 1)));
        std::ranges::replace(anchor, ' ', '-');
        std::erase_if(anchor,
                      [](unsigned char c) { return std::ispunct(c) != 0 && c != '-' && c != '_'; });
        anchors.push_back(anchor);
    }
    return anchors;
}

}  // namespace shadekiln::test
