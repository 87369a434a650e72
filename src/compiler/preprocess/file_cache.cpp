#include "compiler/preprocess/file_cache.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "compiler/preprocess/include_names.h"
#include "compiler/preprocess/packages.h"

namespace shadekiln::preprocess {

FileCache::FileCache(SourceSet& sources, IncludePaths paths)
    : sources_(sources), files_(sources.files()), paths_(std::move(paths)) {}

const LexedFile& FileCache::piece(SourceRange range) {
    const bool isUsersCode = range.file->origin == SourceFile::Origin::User;
    std::unique_lock lock(mutex_);
    std::unique_ptr<const LexedFile>& known =
        lexed_[{range.file, range.begin, range.end, isUsersCode}];
    if (known) return *known;
    // Other threads may split other pieces meanwhile.
    lock.unlock();
    auto lexed = std::make_unique<const LexedFile>(range, isUsersCode);
    lock.lock();
    if (!known) known = std::move(lexed);
    return *known;
}

Result<const LexedFile*> FileCache::include(const IncludeSearch& wanted) {
    const std::scoped_lock lock(mutex_);
    const LexedFile*& known = included_[wanted];
    if (!known) {
        Result<const LexedFile*> found = search(wanted);
        if (!found) return found;
        known = *found;
    }
    return known;
}

const LexedFile& FileCache::lexOnce(SourceRange range, bool isUsersCode) {
    std::unique_ptr<const LexedFile>& known =
        lexed_[{range.file, range.begin, range.end, isUsersCode}];
    if (!known) known = std::make_unique<const LexedFile>(range, isUsersCode);
    return *known;
}

Result<const LexedFile*> FileCache::search(const IncludeSearch& wanted) {
    const auto& [from, isFromUsersCode, name] = wanted;
    if (const Status inScope = checkInScope(name); !inScope) return inScope.error();

    // Unity joins a folder and the name as text, so a leading slash or dot changes nothing.
    const std::string relative = Path(name).relative_path().lexically_normal().generic_string();
    if (from) {
        const Path folder = Path(from->path).parent_path();
        auto path = files_.find(folder, name);
        if (!path && name.starts_with('/')) path = files_.find(folder, relative);
        if (!path) path = findFromProjectRoot(folder / name, *from);
        if (path) return load(*path, isFromUsersCode);
    }
    if (const auto path = findInProject(relative, from)) return load(*path, true);
    for (const Path& folder : paths_.folders) {
        if (const auto path = files_.find(folder, name)) return load(*path, false);
    }
    const std::optional<PackagePath> inPackage = splitPackagePath(relative);
    const bool hasPackage = inPackage && findPackage(inPackage->package, from);
    const std::string embedded = inPackage ? relative : std::string(kLibraryIncludes) + relative;
    if (const library::File* file = hasPackage ? nullptr : library::find(embedded))
        return &lexEmbedded(*file);
    return missingInclude(files_, isProjectPath(relative) ? relative : name, paths_.project,
                          hasPackage);
}

const LexedFile& FileCache::lexEmbedded(const library::File& file) {
    const LexedFile*& lexed = library_[file.path];
    if (!lexed) {
        const SourceFile& source = sources_.add(
            {std::string(file.path), std::string(file.text), SourceFile::Origin::Library});
        lexed = &lexOnce(SourceRange::whole(source), false);
    }
    return *lexed;
}

/// Unity treats every package as if it lay in the project's Packages folder, so a relative path can
/// reach one through there.
std::optional<Path> FileCache::findFromProjectRoot(const Path& path, const SourceFile& includer) {
    if (!paths_.project) return std::nullopt;
    const std::string name = files_.absolutePath(path)
                                 .lexically_relative(files_.absolutePath(*paths_.project))
                                 .generic_string();
    const bool climbs = std::ranges::find(path, "..") != path.end();
    return climbs && splitPackagePath(name) ? findInProject(name, &includer) : std::nullopt;
}

std::optional<Path> FileCache::findInProject(std::string_view name, const SourceFile* includer) {
    if (!isProjectPath(name)) return std::nullopt;
    if (auto path = paths_.project ? files_.find(*paths_.project, name) : std::nullopt) return path;
    const std::optional<PackagePath> path = splitPackagePath(name);
    const std::optional<Path> folder = path ? findPackage(path->package, includer) : std::nullopt;
    return folder ? files_.find(*folder, path->file) : std::nullopt;
}

std::optional<Path> FileCache::findPackage(std::string_view name, const SourceFile* includer) {
    if (paths_.project) {
        if (!packages_) packages_ = findPackages(files_, *paths_.project);
        if (const auto found = packages_->find(toLower(name)); found != packages_->end())
            return found->second;
    }
    return includer ? enclosingPackage(files_, includer->path, name) : std::nullopt;
}

Result<const LexedFile*> FileCache::load(const Path& path, bool isUsersCode) {
    // The source set reads the normal path, which is another file if ".." follows a link.
    if (!mayRead(path.lexically_normal())) {
        return makeError(
            "include-refused",
            "a file that is hidden, or outside the project and the include folders, "
            "may be included only if it has a shader extension such as .cginc or .hlsl");
    }
    const Result<const SourceFile*> source = sources_.load(path);
    if (!source) return source.error();
    return &lexOnce(SourceRange::whole(**source), isUsersCode);
}

/// Messages quote source lines, so a stranger's shader must not be able to include a file with a
/// secret. Within a project, that rules out hidden files such as .env and .git/config.
bool FileCache::mayRead(const Path& path) const {
    const Path real = files_.realPath(path);
    const auto holdsIt = [&](const Path& folder) {
        return holdsInSight(files_.realPath(folder), real);
    };
    return isShaderCode(real) || (paths_.project && holdsIt(*paths_.project)) ||
           std::ranges::any_of(paths_.folders, holdsIt);
}

IncludeSearch searchFrom(const LexedFile& includer, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const bool hasFolder = includer.source->origin == SourceFile::Origin::User;
    return {hasFolder ? includer.source : nullptr, includer.isUsersCode, std::move(name)};
}

Inclusion makeInclusion(IncludeSearch search, const Result<const LexedFile*>& found) {
    if (!found) return {.search = std::move(search), .fault = toString(found.error())};
    return {std::move(search), (*found)->source, (*found)->isUsersCode};
}

}  // namespace shadekiln::preprocess
