#include "frontend/workbench/wire/raw_bytes.h"

#include <algorithm>

#include "base/text_encoding.h"

namespace shadekiln::workbench {
namespace {

constexpr size_t kEscapeSize = 3;

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

size_t findEscape(std::string_view text) {
    for (size_t at = 0; at + kEscapeSize <= text.size(); ++at) {
        if (text[at] == '\xEE' && (text[at + 1] == '\xBE' || text[at + 1] == '\xBF')) return at;
    }
    return std::string_view::npos;
}

}  // namespace

std::string escapeRawBytes(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const bool isPlain = isAscii(bytes.front());
        const std::string_view run(bytes.begin(), std::ranges::find(bytes, !isPlain, isAscii));
        bytes.remove_prefix(run.size());
        // A file's own private characters must come back too.
        if (isPlain || (isUtf8(run) && findEscape(run) == std::string_view::npos)) {
            text += run;
            continue;
        }
        for (const char byte : run)
            text += {'\xEE', (byte & 0x40) == 0 ? '\xBE' : '\xBF', static_cast<char>(byte & ~0x40)};
    }
    return text;
}

std::string unescapeRawBytes(std::string_view text) {
    std::string bytes;
    for (size_t at = findEscape(text); at != std::string_view::npos; at = findEscape(text)) {
        bytes += text.substr(0, at);
        bytes += static_cast<char>(text[at + 2] | (text[at + 1] == '\xBF' ? 0x40 : 0));
        text.remove_prefix(at + kEscapeSize);
    }
    return bytes.append(text);
}

}  // namespace shadekiln::workbench
