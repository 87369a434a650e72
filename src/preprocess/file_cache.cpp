#include "preprocess/file_cache.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "library/library.h"
#include "preprocess/packages.h"

namespace shadekiln::preprocess {
namespace {

constexpr std::string_view kLibraryFolder = "include/";
constexpr std::string_view kPackagesFolder = "packages/";

constexpr auto kShaderExtensions =
    std::to_array<std::string_view>({".cginc", ".hlsl", ".hlsli", ".hlslinc", ".shader", ".cg",
                                     ".compute", ".glslinc", ".fx", ".fxh"});

struct ForeignPackage {
    std::string_view name;
    std::string_view product;
    bool worksIfPresent = false;
};

constexpr auto kForeignPackages = std::to_array<ForeignPackage>({
    {"com.unity.render-pipelines.universal/", "URP"},
    {"com.unity.render-pipelines.lightweight/", "URP"},
    {"com.unity.render-pipelines.high-definition/", "HDRP"},
    {"com.unity.shadergraph/", "Shader Graph"},
    {"com.unity.render-pipelines.core/", "URP and HDRP", true},
});

const ForeignPackage* foreignPackageOf(std::string_view name) {
    const std::string lower = toLower(name);
    for (const ForeignPackage& package : kForeignPackages) {
        if (lower.find(package.name) != std::string::npos) return &package;
    }
    return nullptr;
}

Diagnostic outOfScope(const ForeignPackage& package) {
    return makeError("unsupported",
                     fmt::format("this include belongs to {}, and only shaders written for the "
                                 "Built-in Render Pipeline are in scope",
                                 package.product));
}

bool isProjectPath(std::string_view name) {
    const std::string lower = toLower(name);
    return lower.starts_with("assets/") || lower.starts_with(kPackagesFolder);
}

Diagnostic missingInclude(std::string_view name, bool hasProject) {
    if (name.ends_with("UnityRayTracingMeshUtils.cginc"))
        return makeError("unsupported", "this include is for ray tracing, which is out of scope");
    std::vector<std::string_view> known;
    for (const library::File& file : library::files()) {
        if (file.path.starts_with(kLibraryFolder)) {
            known.push_back(file.path.substr(kLibraryFolder.size()));
        }
    }
    const bool needsProject = !hasProject && isProjectPath(name);
    return makeError("missing-include",
                     fmt::format("cannot find the include file \"{}\"{}", name,
                                 needsProject ? "; name the project's folder with --project"
                                              : didYouMean(name, known)));
}

Path withoutLinks(const Path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

}  // namespace

FileCache::FileCache(SourceSet& sources, IncludePaths paths)
    : sources_(sources), paths_(std::move(paths)) {}

const LexedFile& FileCache::piece(SourceRange range) {
    const std::scoped_lock lock(mutex_);
    return lexOnce(range, range.file->origin == SourceFile::Origin::User);
}

Result<const LexedFile*> FileCache::include(const LexedFile& includer, std::string name) {
    std::ranges::replace(name, '\\', '/');
    // Only a file on disk has a folder of its own; all others see the same includes.
    const bool hasFolder = includer.source->origin == SourceFile::Origin::User;
    const std::scoped_lock lock(mutex_);
    const LexedFile*& known =
        included_[{hasFolder ? includer.source : nullptr, includer.isUsersCode, name}];
    if (!known) {
        Result<const LexedFile*> found = search(includer, name);
        if (!found) return found;
        known = *found;
    }
    return known;
}

const LexedFile& FileCache::lexOnce(SourceRange range, bool isUsersCode) {
    return lexed_.try_emplace({range.file, range.begin, range.end, isUsersCode}, range, isUsersCode)
        .first->second;
}

Result<const LexedFile*> FileCache::search(const LexedFile& includer, const std::string& name) {
    const ForeignPackage* foreign = foreignPackageOf(name);
    if (foreign && !foreign->worksIfPresent) return outOfScope(*foreign);

    if (includer.source->origin == SourceFile::Origin::User) {
        if (const auto path = findFile(Path(includer.source->path).parent_path(), name)) {
            return load(*path, includer.isUsersCode);
        }
    }
    if (const auto path = findInProject(name)) return load(*path, true);
    for (const Path& folder : paths_.folders) {
        if (const auto path = findFile(folder, name)) return load(*path, false);
    }
    if (const library::File* file = library::find(std::string(kLibraryFolder) + name)) {
        const LexedFile*& lexed = library_[file->path];
        if (!lexed) {
            const SourceFile& source = sources_.add(
                {std::string(file->path), std::string(file->text), SourceFile::Origin::Library});
            lexed = &lexOnce(SourceRange::whole(source), false);
        }
        return lexed;
    }
    return foreign ? outOfScope(*foreign) : missingInclude(name, paths_.project.has_value());
}

std::optional<Path> FileCache::findInProject(std::string_view name) {
    if (!paths_.project || !isProjectPath(name)) return std::nullopt;
    if (auto path = findFile(*paths_.project, name)) return path;

    const std::string lower = toLower(name);
    const size_t slash = lower.find('/', kPackagesFolder.size());
    if (!lower.starts_with(kPackagesFolder) || slash == std::string::npos) return std::nullopt;
    if (!packages_) packages_ = findPackages(*paths_.project);
    const auto package =
        packages_->find(lower.substr(kPackagesFolder.size(), slash - kPackagesFolder.size()));
    if (package == packages_->end()) return std::nullopt;
    return findFile(package->second, name.substr(slash + 1));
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

/// Diagnostics quote what they read, so a stranger's shader must not reach a file with a secret.
/// Within a project, those are hidden files such as .env and .git/config.
bool FileCache::mayRead(const Path& path) const {
    const Path real = withoutLinks(path);
    const auto holdsIt = [&](const Path& folder) {
        const Path root = withoutLinks(folder.empty() ? "." : folder);
        const auto [unmatched, below] = std::ranges::mismatch(root, real);
        return !root.empty() && unmatched == root.end() &&
               std::none_of(below, real.end(),
                            [](const Path& name) { return name.string().starts_with('.'); });
    };
    return std::ranges::count(kShaderExtensions, extensionOf(real)) > 0 ||
           (paths_.project && holdsIt(*paths_.project)) ||
           std::ranges::any_of(paths_.folders, holdsIt);
}

}  // namespace shadekiln::preprocess
