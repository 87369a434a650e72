#include "frontend/workbench/content/templates.h"

#include <algorithm>

#include "base/text.h"
#include "compiler/preprocess/lexer.h"
#include "frontend/workbench/content/embedded.h"
#include "frontend/workbench/content/written_bytes.h"
#include "import/unity/textures/cubemap_asset.h"

namespace shadekiln::workbench {
namespace {

/// A tool that renders into the cubemap keeps this size.
constexpr int kNewCubemapSize = 256;

/// C# allows letters outside ASCII. HLSL does not, so there they become hexadecimal digits.
std::string identifierFrom(std::string_view name, bool isCSharp) {
    std::string identifier;
    for (const char character : name) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= 0x80 && !isCSharp)
            identifier += fmt::format("{:X}", byte);
        else if (byte >= 0x80 || preprocess::isWordCharacter(character))
            identifier += character;
    }
    if (identifier.empty() || preprocess::isDigit(identifier[0])) return "_" + identifier;
    // No keyword begins with a capital.
    return toUpper(identifier.substr(0, 1)) + identifier.substr(1);
}

void fillIn(std::string& text, std::string_view blank, std::string_view value) {
    for (size_t at = text.find(blank); at != std::string::npos;
         at = text.find(blank, at + value.size()))
        text.replace(at, blank.size(), value);
}

std::string emptyCubemap(std::string_view name) {
    image::Image face(kNewCubemapSize, kNewCubemapSize, image::Format::Rgba8);
    std::ranges::fill(face.bytes(), std::byte{0x80});
    image::makeOpaque(face);
    image::CubeFaces faces;
    faces.fill(face);
    return writtenBytes(import::unity::writeCubemapAsset, identifierFrom(name, true) + ".cubemap",
                        faces);
}

}  // namespace

std::optional<NewFile> fileFromTemplate(std::string_view kind, std::string_view name) {
    if (kind == "cubemap") return NewFile{".cubemap", emptyCubemap(name)};
    for (const std::string_view extension : {".shader", ".cginc", ".cs", ".yaml"}) {
        const auto found = embeddedFile(fmt::format("library/templates/{}{}", kind, extension));
        if (!found) continue;
        std::string text(*found);
        std::string quotable = printable(name);
        std::erase_if(quotable, [](char each) { return each == '"' || each == '\\'; });
        fillIn(text, "@IDENTIFIER@", identifierFrom(name, extension == ".cs"));
        fillIn(text, "@NAME@", quotable);
        return NewFile{std::string(extension), std::move(text)};
    }
    return std::nullopt;
}

}  // namespace shadekiln::workbench
