#include "engine/language/include_graph.h"

#include <algorithm>

#include "base/text.h"
#include "host/file_search.h"
#include "import/unity/files/project_files.h"

namespace shadekiln::language {
namespace {

IncludeScans::Names scanIncludes(std::string_view text) {
    IncludeScans::Names names;
    for (size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
        const size_t lineStart = text.find_last_of("\r\n", at) + 1;
        at = std::min(text.find_first_of("\r\n", at), text.size());
        const std::string_view line = text.substr(lineStart, at - lineStart);
        const size_t start = includeNameStart(line);
        if (start != std::string_view::npos)
            names.emplace(line.substr(start, line.find_first_of("\">", start) - start));
    }
    return names;
}

bool liesBelow(const Path& folder, const Path& file) {
    const Path way = file.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

}  // namespace

size_t includeNameStart(std::string_view line) {
    const std::string_view directive = trim(line);
    if (!directive.starts_with('#') || !trim(directive.substr(1)).starts_with("include"))
        return std::string_view::npos;
    const size_t quote = line.find_first_of("\"<");
    return quote == std::string_view::npos ? quote : quote + 1;
}

const std::vector<Path>& IncludeScans::shadersIn(const Files& files, const Path& root,
                                                 bool isProject) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = shaders_.try_emplace(root);
    std::vector<Path>& shaders = entry->second;
    if (isNew && isProject) {
        shaders = import::unity::findProjectFiles(files, root, ".shader");
    } else if (isNew) {
        const FoundFiles found = findFiles(files, {root}, {".shader", kMaxProjectDepth});
        shaders.assign(found.files.begin(), found.files.end());
    }
    return shaders;
}

const IncludeScans::Names& IncludeScans::namesIn(const Files& files, const Path& file) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = names_.try_emplace(file);
    if (!isNew) return entry->second;
    // A set of its own lets the text go at once.
    SourceSet sources(files);
    if (const auto source = sources.load(file)) entry->second = scanIncludes((*source)->text);
    return entry->second;
}

const IncludeScans::Names& IncludeGraph::namesIn(const Path& file) {
    const auto buffer = workspace_.buffers().find(file);
    if (buffer == workspace_.buffers().end())
        return workspace_.includeScans().namesIn(sources_.files(), file);
    return ofBuffers_[file] = scanIncludes(*buffer->second.text);
}

const SourceFile* IncludeGraph::resolve(const Path& includer, const std::string& name) {
    const SourceFile& blank = sources_.add(
        {includer.string(), "",
         includer.is_absolute() ? SourceFile::Origin::User : SourceFile::Origin::Library});
    const auto found =
        resolver_.include(preprocess::searchFrom(resolver_.piece(SourceRange::whole(blank)), name));
    return found ? (*found)->source : nullptr;
}

std::set<Path> IncludeGraph::reachedFrom(const Path& file) {
    std::set<Path> reached;
    for (std::vector pending{file}; !pending.empty();) {
        const Path next = std::move(pending.back());
        pending.pop_back();
        if (!reached.insert(next).second) continue;
        const auto [entry, isNew] = included_.try_emplace(next);
        for (const std::string& name : isNew ? namesIn(next) : IncludeScans::Names()) {
            const SourceFile* found = resolve(next, name);
            if (found && found->origin == SourceFile::Origin::User)
                entry->second.emplace_back(found->path);
        }
        pending.insert(pending.end(), entry->second.begin(), entry->second.end());
    }
    return reached;
}

std::vector<Path> IncludeGraph::shadersAround(const Path& include) {
    const std::vector<Path>& folders = workspace_.folders();
    const auto folder =
        std::ranges::find_if(folders, [&](const Path& each) { return liesBelow(each, include); });
    std::vector<Path> shaders;
    if (project_ || folder != folders.end()) {
        shaders = workspace_.includeScans().shadersIn(
            sources_.files(), project_ ? *project_ : *folder, project_.has_value());
    }
    // A lone file may lie anywhere, so nothing below its folder is searched.
    for (const std::string& name : sources_.files().namesIn(include.parent_path()))
        shaders.push_back(include.parent_path() / name);
    for (const auto& [file, buffer] : workspace_.buffers()) shaders.push_back(file);
    std::erase_if(shaders, [](const Path& file) { return !isShaderFile(file); });

    std::set<std::tuple<bool, ptrdiff_t, Path>> ranked;
    for (const Path& shader : shaders) {
        const auto unshared = std::ranges::mismatch(include, shader).in1;
        ranked.emplace(!workspace_.buffers().contains(shader),
                       std::distance(unshared, include.end()), shader);
    }
    shaders.clear();
    for (const auto& [isClosed, distance, shader] : ranked) shaders.push_back(shader);
    return shaders;
}

std::vector<Path> IncludeGraph::shadersUsing(const Path& include, size_t most) {
    std::vector<Path> users;
    for (const Path& shader : shadersAround(include)) {
        if (users.size() == most || workspace_.isCancelled()) break;
        if (reachedFrom(shader).contains(include)) users.push_back(shader);
    }
    return users;
}

}  // namespace shadekiln::language
