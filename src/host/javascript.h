#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

/// How the WebAssembly build reaches its system: it calls the functions of web/npm/src/system or
/// web/site/src by their names.
namespace shadekiln::js {

/// web/wasm/system.ts reads this layout.
struct Argument {
    enum class Kind : uint32_t { Number, Text, Bytes };

    Argument(std::integral auto value) : number(static_cast<double>(value)) {}
    Argument(std::string_view text) : kind(Kind::Text), data(text.data()), size(text.size()) {}
    Argument(const std::string& text) : Argument(std::string_view(text)) {}
    /// The function gets the memory itself, and may write to it.
    Argument(const void* bytes, size_t count) : kind(Kind::Bytes), data(bytes), size(count) {}

    double number = 0;
    Kind kind = Kind::Number;
    const void* data = nullptr;
    size_t size = 0;
};

struct Reply {
    int error = 0;  ///< As in errno.
    int64_t number = 0;
    std::string bytes;  ///< A text comes as UTF-8.
};

Reply call(std::string_view function, std::initializer_list<Argument> arguments = {});
/// For what only the program's main thread has, such as streams and sockets. If the function gives
/// a promise, this waits for it.
Reply callOnMainThread(std::string_view function, std::initializer_list<Argument> arguments = {});

}  // namespace shadekiln::js
