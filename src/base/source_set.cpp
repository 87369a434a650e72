#include "base/source_set.h"

#include "base/text_file.h"

namespace shadekiln {
namespace {

/// Diagnostics quote their source, so a link in a stranger's repository must not pass a file with a
/// secret off as a shader or a scene.
bool isDisguised(const Path& path) {
    std::error_code error;
    if (!std::filesystem::is_symlink(path, error)) return false;
    const Path target = std::filesystem::canonical(path, error);
    return !error && extensionOf(target) != extensionOf(path);
}

}  // namespace

Result<const SourceFile*> SourceSet::load(const Path& path) {
    const Path normal = path.lexically_normal();
    const std::scoped_lock lock(mutex_);
    if (const auto known = loaded_.find(normal); known != loaded_.end()) return known->second;

    if (isDisguised(normal)) {
        return fileError(normal, "link-refused",
                         "the file is a link to one with another extension, so it is not read");
    }
    Result<std::string> text = readTextFile(normal);
    if (!text) return text.error();
    return loaded_[normal] = &files_.emplace_back(SourceFile{normal.string(), std::move(*text)});
}

const SourceFile& SourceSet::add(SourceFile file) {
    const std::scoped_lock lock(mutex_);
    return files_.emplace_back(std::move(file));
}

}  // namespace shadekiln
