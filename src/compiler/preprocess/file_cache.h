#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>

#include "compiler/preprocess/lexed_file.h"
#include "compiler/preprocess/preprocessor.h"
#include "library/library.h"

namespace shadekiln::preprocess {

/// Finds, reads and splits each file once. Safe on several threads.
class FileCache {
public:
    FileCache(SourceSet& sources, IncludePaths paths);

    const LexedFile& piece(SourceRange range);

    /// An error that has no file is the directive's fault.
    Result<const LexedFile*> include(const IncludeSearch& wanted);

private:
    const LexedFile& lexOnce(SourceRange range, bool isUsersCode);
    Result<const LexedFile*> search(const IncludeSearch& wanted);
    const LexedFile& lexEmbedded(const library::File& file);
    std::optional<Path> findFromProjectRoot(const Path& path, const SourceFile& includer);
    std::optional<Path> findInProject(std::string_view name, const SourceFile* includer);
    std::optional<Path> findPackage(std::string_view name, const SourceFile* includer);
    Result<const LexedFile*> load(const Path& path, bool isUsersCode);
    bool mayRead(const Path& path) const;

    SourceSet& sources_;
    const Files& files_;
    IncludePaths paths_;
    std::mutex mutex_;
    std::map<std::tuple<const SourceFile*, uint32_t, uint32_t, bool>,
             std::unique_ptr<const LexedFile>>
        lexed_;
    std::map<IncludeSearch, const LexedFile*> included_;
    std::map<std::string_view, const LexedFile*> library_;
    std::optional<std::map<std::string, Path>> packages_;
};

/// For `#include "name"` in `includer`.
IncludeSearch searchFrom(const LexedFile& includer, std::string name);
Inclusion makeInclusion(IncludeSearch search, const Result<const LexedFile*>& found);

}  // namespace shadekiln::preprocess
