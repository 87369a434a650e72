#include "engine/language/workspace.h"

#include <algorithm>
#include <tuple>

#include "engine/language/include_graph.h"
#include "host/memory_file_system.h"

namespace shadekiln::language {

Workspace::Workspace(Host host, Encoding encoding, std::vector<Path> folders)
    : host_(std::move(host)), encoding_(encoding), folders_(std::move(folders)) {
    forgetDisk();
}

void Workspace::setText(const Path& file, std::string text) {
    buffers_[file].text = std::make_shared<const std::string>(std::move(text));
}

void Workspace::edit(const Path& file, Range range, std::string_view text) {
    std::string whole = *buffers_.at(file).text;
    const LineIndex lines(whole, encoding_);
    const auto [begin, end] = std::minmax({lines.offsetOf(range.start), lines.offsetOf(range.end)});
    whole.replace(begin, end - begin, text);
    setText(file, std::move(whole));
}

void Workspace::forgetDisk() {
    includeScans_ = std::make_shared<IncludeScans>();
}

Host Workspace::host() const {
    const auto overlay = std::make_shared<MemoryFileSystem>(host_.files.sharedSystem());
    // A buffer that has a folder's name is not laid over it, and reading it then says so.
    for (const auto& [file, buffer] : buffers_) std::ignore = overlay->write(file, *buffer.text);
    return host_.with(Files(overlay));
}

Language languageOf(const Path& file) {
    const std::string extension = extensionOf(file);
    if (extension == ".shader") return Language::ShaderLab;
    if (extension == ".cs") return Language::CSharp;
    return extension == ".yaml" || extension == ".yml" ? Language::Scene : Language::Hlsl;
}

}  // namespace shadekiln::language
