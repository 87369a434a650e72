#include "import/unity/field.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace shadekiln::import::unity {
namespace {

/// Text may give a float's bits, as in `0x3f800000(1)`.
std::optional<double> floatFromBits(std::string_view text) {
    if (!text.starts_with("0x")) return std::nullopt;
    uint32_t bits = 0;
    if (std::from_chars(text.data() + 2, text.data() + text.size(), bits, 16).ec != std::errc()) {
        return std::nullopt;
    }
    return std::bit_cast<float>(bits);
}

int hexDigit(char digit) {
    return (digit & 0xF) + (digit > '9' ? 9 : 0);
}

}  // namespace

Field Field::operator[](std::string_view key) const {
    const Value* found = value_.find(key);
    return found ? *found : Value(value_.location());
}

Field Field::any(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (const Value* found = value_.find(key)) return *found;
    }
    return Value(value_.location());
}

std::optional<float> Field::finiteNumber() const {
    std::optional<double> read = floatFromBits(text());
    if (!read) read = value_.number();
    const bool fits = read && std::abs(*read) <= std::numeric_limits<float>::max();
    return fits ? std::optional(static_cast<float>(*read)) : std::nullopt;
}

float Field::number(float fallback) const {
    return finiteNumber().value_or(fallback);
}

int64_t Field::integer(int64_t fallback) const {
    return value_.integer().value_or(fallback);
}

int Field::clamped(int fallback, int least, int most) const {
    return static_cast<int>(std::clamp<int64_t>(integer(fallback), least, most));
}

bool Field::flag(bool fallback) const {
    return integer(fallback ? 1 : 0) != 0;
}

Vec4 Field::vector(Vec4 fallback) const {
    return {any({"x", "r"}).number(fallback.x), any({"y", "g"}).number(fallback.y),
            any({"z", "b", "width"}).number(fallback.z),
            any({"w", "a", "height"}).number(fallback.w)};
}

Reference Field::reference() const {
    return {(*this)["fileID"].integer(), (*this)["guid"].text()};
}

std::string Field::bytes() const {
    const std::string_view stored = text();
    if (!isFromText()) return std::string(stored);
    std::string decoded(stored.size() / 2, '\0');
    for (size_t i = 0; i < decoded.size(); ++i) {
        decoded[i] = static_cast<char>(hexDigit(stored[2 * i]) << 4 | hexDigit(stored[2 * i + 1]));
    }
    return decoded;
}

std::vector<Pair> Field::pairs() const {
    std::vector<Pair> found;
    const auto addIfPair = [&](const Field& item) {
        if (item["first"].exists()) found.push_back({item["first"], item["second"]});
        return item["first"].exists();
    };
    for (const auto& [key, item] : value_.entries()) {
        if (!addIfPair(item)) found.push_back({key, item});
    }
    for (const Value& item : items()) {
        if (addIfPair(item)) continue;
        for (const Entry& entry : item.entries()) found.push_back({entry.key, entry.value});
    }
    return found;
}

Path Field::path() const {
    const SourceFile* file = value_.location().file;
    return file ? Path(file->path) : Path();
}

Diagnostic Field::diagnostic(Severity severity, std::string_view code, std::string message) const {
    Diagnostic made = makeDiagnostic(severity, isFromText() ? value_.location() : Location(), code,
                                     std::move(message));
    made.file = path().string();
    return made;
}

bool Field::isFromText() const {
    const SourceFile* file = value_.location().file;
    return file != nullptr && !file->text.empty();
}

}  // namespace shadekiln::import::unity
