#include "engine/check/project_check.h"

#include <algorithm>

#include "base/text.h"
#include "compiler/shaderlab/platform.h"
#include "engine/check/baseline.h"
#include "engine/check/exclusions.h"
#include "engine/check/settings_file.h"
#include "host/input_log.h"
#include "import/stage/input_reader.h"

namespace shadekiln::check {
namespace {

Path folderOf(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// The project of each path, or without one its folder.
std::vector<Path> rootsOf(const Options& job) {
    if (job.project) return {*job.project};
    const Files& files = job.host.files;
    std::vector<Path> roots;
    roots.reserve(job.paths.size());
    for (const Path& path : job.paths) {
        roots.push_back(stage::findShaderProject(files, path)
                            .value_or(files.isFolder(path) ? path : folderOf(path)));
    }
    return roots;
}

/// Reports if the roots have different ones.
std::optional<Path> findAtRoots(const Files& files, std::span<const Path> roots,
                                std::string_view name, Diagnostics& diagnostics) {
    std::optional<Path> found;
    for (const Path& root : roots) {
        const Path file = (root / name).lexically_normal();
        if (!files.exists(file)) continue;
        if (!found) found = file;
        if (files.isSameFile(*found, file)) continue;
        diagnostics.add(fileError(file, "conflict",
                                  fmt::format("the paths also lead to {}; check each project in a "
                                              "run of its own",
                                              found->string())));
    }
    return found;
}

/// A link in the file's place may be a stranger's, so it must not lead out of the project.
Files filesAround(const Files& files, const Path& file, bool isNamed) {
    const Path root = import::unity::findProjectRoot(files, file).value_or(folderOf(file));
    return files.trusting({&file, isNamed ? 1U : 0U}).within(root, FileAccess::Write);
}

void adopt(Settings settings, ProjectOptions& options) {
    Options& job = options.job;
    std::set<Path> named;
    for (const Path& path : job.paths) named.insert(comparablePath(job.host.files, path));
    std::erase_if(settings.excludedPaths, [&](const Path& path) {
        return named.contains(comparablePath(job.host.files, path));
    });
    if (options.platforms.empty()) options.platforms = std::move(settings.platforms);
    if (job.excludedPaths.empty()) job.excludedPaths = std::move(settings.excludedPaths);
    if (job.excludedKeywords.empty()) job.excludedKeywords = std::move(settings.excludedKeywords);
    if (job.allowed.empty()) job.allowed = std::move(settings.allowed);
}

void applySettings(ProjectOptions& options, std::span<const Path> roots, Diagnostics& diagnostics) {
    const Host& host = options.job.host;
    for (const Path& path : options.job.excludedPaths) {
        if (const auto complaint = whyExcludesNothing(host.files, path))
            diagnostics.warning({}, "missing-file", "--exclude: {}", *complaint);
    }
    if (options.ignoresSettings) return;
    const std::optional<Path> file =
        options.settings ? options.settings
                         : findAtRoots(host.files, roots, kSettingsFileName, diagnostics);
    if (!file) return;
    const Files files = filesAround(host.files, *file, options.settings.has_value());
    if (std::optional<Settings> settings = readSettings(host.with(files), *file, diagnostics))
        adopt(*std::move(settings), options);
}

/// None if there is none to read or to write.
std::optional<Path> findBaseline(const ProjectOptions& options, std::span<const Path> roots,
                                 Diagnostics& diagnostics) {
    if (options.ignoresBaseline) return std::nullopt;
    if (options.baseline) return options.baseline;
    std::optional<Path> found =
        findAtRoots(options.job.host.files, roots, kBaselineFileName, diagnostics);
    if (found || !options.updatesBaseline || roots.empty()) return found;
    return (roots.front() / kBaselineFileName).lexically_normal();
}

/// Each finding names its platforms.
Outcome runOnPlatforms(Options job, const std::vector<shaderlab::Platform>& platforms,
                       const Progress& progress) {
    Outcome all;
    Findings findings;
    for (const shaderlab::PlatformInfo& info : shaderlab::platforms()) {
        if (std::ranges::count(platforms, info.platform) == 0) continue;
        job.platform = info.platform;
        Outcome outcome = run(job, progress);
        for (Finding& finding : outcome.findings) {
            finding.platforms = {std::string(info.name)};
            findings.add(std::move(finding));
        }
        all.platforms.emplace_back(info.name);
        all.shaders = std::max(all.shaders, outcome.shaders);
        all.variants += outcome.variants;
        all.stages += outcome.stages;
        all.compiled += outcome.compiled;
        all.pairsOnly = std::max(all.pairsOnly, outcome.pairsOnly);
        all.examined.merge(outcome.examined);
    }
    all.findings = findings.sorted();
    return all;
}

/// `read` holds the files that the run has read.
Baseline::Scope scopeOf(const Options& job, const Outcome& outcome, InputLog& read) {
    const Files& files = job.host.files;
    std::set<Path> examined;
    for (const Path& file : outcome.examined) examined.insert(files.realPath(file));
    // Any shader may bring out a fault of an include, so a few of them prove nothing about it.
    const bool judgesIncludes =
        job.shard.count == 1 &&
        std::ranges::any_of(job.paths, [&](const Path& path) { return files.isFolder(path); });
    return [&, examined, judgesIncludes](const Path& file, std::string_view platform) {
        if (std::ranges::count(outcome.platforms, platform) == 0) return false;
        if (!files.exists(file)) return job.shard.takes(0);
        return examined.contains(files.realPath(file)) ||
               (judgesIncludes && !stage::inputKindOf(file) && read.holds(files.system(), file));
    };
}

Diagnostic describeUpdate(const Path& file, const Result<size_t>& entries) {
    if (!entries) return entries.error();
    return withSeverity(Severity::Note, fileError(file, "baseline",
                                                  fmt::format("the baseline now holds {}",
                                                              counted(*entries, "finding"))));
}

void appendOwnFaults(const Diagnostics& faults, const Options& job, Outcome& outcome) {
    for (Diagnostic fault : faults.all()) {
        if (fault.severity == Severity::Warning) {
            if (std::ranges::count(job.allowed, fault.code.name()) > 0) continue;
            if (job.strict) fault.severity = Severity::Error;
        }
        outcome.findings.push_back({std::move(fault)});
    }
}

}  // namespace

Outcome checkProject(ProjectOptions options, const Progress& progress) {
    Options& job = options.job;
    Diagnostics own;  // Of the options, the settings and the baseline.
    const std::vector<Path> roots = rootsOf(job);
    applySettings(options, roots, own);
    if (options.platforms.empty()) options.platforms = {job.platform};

    std::optional<Baseline> baseline;
    const std::optional<Path> file = findBaseline(options, roots, own);
    if (file) {
        baseline.emplace(filesAround(job.host.files, *file, options.baseline.has_value()), *file);
        if (!options.updatesBaseline || job.host.files.exists(*file)) own.check(baseline->read());
    }

    Outcome outcome;
    const auto read = std::make_shared<InputLog>();
    job.host.files = job.host.files.recordingTo(read);
    if (!own.hasErrors()) outcome = runOnPlatforms(job, options.platforms, progress);
    if (baseline && !own.hasErrors()) {
        const Baseline::Scope scope = scopeOf(job, outcome, *read);
        if (options.updatesBaseline)
            own.add(describeUpdate(*file, baseline->update(outcome.findings, scope)));
        outcome.known = baseline->removeKnown(outcome.findings);
        if (!options.updatesBaseline) own.add(baseline->unusedEntries(scope));
    }
    for (Finding& finding : outcome.findings) {
        if (finding.platforms == outcome.platforms) finding.platforms.clear();
    }
    appendOwnFaults(own, job, outcome);
    return outcome;
}

}  // namespace shadekiln::check
