#include "engine/check/checker.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "base/parallel.h"
#include "engine/check/lints.h"

namespace shadekiln::check {
namespace {

struct Regrading {
    MessageCode code;
    Severity from;
    std::optional<Severity> to;  ///< None to drop it.
    std::string_view addition;
    std::string_view suffix;  ///< Of the files that it is for.
};

/// What matters here is what Unity makes of a shader, not whether it can be drawn without Unity.
constexpr auto kRegradings = std::to_array<Regrading>({
    {"excluded-platform", Severity::Error, Severity::Warning,
     ", where the shader is therefore pink"},
    {"unsupported", Severity::Error, Severity::Warning, "; what needs it was not checked"},
    {"out-of-scope", Severity::Error, Severity::Warning, "; the material was not checked", ".mat"},
    {"unsupported", Severity::Omission, std::nullopt},
});

/// False if the diagnostic is to be dropped.
bool regrade(Diagnostic& diagnostic) {
    for (const Regrading& rule : kRegradings) {
        if (rule.code != diagnostic.code || rule.from != diagnostic.severity ||
            !diagnostic.file.ends_with(rule.suffix))
            continue;
        if (!rule.to) return false;
        diagnostic.severity = *rule.to;
        diagnostic.message += rule.addition;
        break;
    }
    if (diagnostic.severity == Severity::Omission) diagnostic.severity = Severity::Warning;
    if (diagnostic.severity == Severity::Rejection) diagnostic.severity = Severity::Error;
    return true;
}

/// One for each program of the shard's shaders, though several may share it by UsePass or Fallback.
std::vector<ProgramJob> listJobs(std::span<const Subject> subjects, const Options& options) {
    // An editor checks at each keystroke, and what it finds may be partial.
    const bool isForEditor =
        options.knowledge != nullptr || options.onlyVariants || options.isCancelled;
    std::vector<ProgramJob> jobs;
    std::map<const shaderlab::Program*, size_t> places;
    for (size_t i = 0; i < subjects.size(); ++i) {
        if (!options.shard.takes(i)) continue;
        const Subject& subject = subjects[i];
        for (const shaderlab::Program* program : programsOf(*subject.shader)) {
            const auto [place, isNew] = places.try_emplace(program, jobs.size());
            if (isNew) {
                jobs.push_back({subject.compiler, program, subject.gammaSpace});
                jobs.back().build = subject.build;
                jobs.back().excludedKeywords = options.excludedKeywords;
                if (options.onlyVariants) jobs.back().onlyVariants = &*options.onlyVariants;
                jobs.back().isCancelled = options.isCancelled;
                if (!isForEditor) jobs.back().cache = &options.host.cache;
            }
            for (const MaterialInFile& use : subject.materials) {
                jobs[place->second].materials.insert(use.material->keywords);
            }
        }
    }
    return jobs;
}

std::vector<ProgramResult> runJobs(std::span<const ProgramJob> jobs, size_t maxVariants,
                                   const Progress& progress) {
    std::vector<ProgramResult> results(jobs.size());
    std::mutex progressMutex;
    parallelFor(jobs.size(), [&](size_t i) {
        results[i] = checkProgram(jobs[i], maxVariants);
        const std::scoped_lock lock(progressMutex);
        if (progress) progress(jobs.size());
    });
    return results;
}

Outcome checkAll(const Options& options, const Progress& progress) {
    Outcome outcome;
    Findings findings;
    const Subjects subjects(options, findings);
    outcome.examined = subjects.examined();

    const std::vector<ProgramJob> jobs = listJobs(subjects.all(), options);
    std::vector<ProgramResult> done = runJobs(jobs, options.maxVariants, progress);
    if (options.isCancelled && options.isCancelled()) return {};
    ProgramResults results;
    for (size_t i = 0; i < jobs.size(); ++i) {
        outcome.variants += done[i].variants;
        outcome.stages += done[i].stages;
        outcome.pairsOnly += done[i].isPairsOnly ? 1 : 0;
        outcome.compiled += done[i].isFromCache ? 0 : 1;
        for (const Finding& finding : done[i].findings) findings.add(finding);
        results[jobs[i].program] = std::move(done[i]);
    }

    Allowances allowances(options.host.files, options.allowed);
    for (size_t i = 0; i < subjects.all().size(); ++i) {
        if (!options.shard.takes(i)) continue;
        const Subject& subject = subjects.all()[i];
        if (subject.shader->location.isInUserFile()) ++outcome.shaders;
        findings.add(lint(subject, results, {.isPartial = options.onlyVariants.has_value()},
                          subjects.scriptLiterals(), allowances));
    }

    for (Finding& finding : findings.sorted()) {
        Diagnostic& diagnostic = finding.diagnostic;
        if (!regrade(diagnostic) || allowances.cover(diagnostic) ||
            subjects.exclusions().cover(diagnostic))
            continue;
        if (options.strict && diagnostic.severity == Severity::Warning)
            diagnostic.severity = Severity::Error;
        outcome.findings.push_back(std::move(finding));
    }
    for (Diagnostic& unknown : allowances.unknownCodes())
        outcome.findings.push_back({std::move(unknown)});
    return outcome;
}

}  // namespace

Outcome run(Options options, const Progress& progress) {
    options.host.files =
        options.host.files.trusting(options.paths).trusting(options.includeFolders);
    return options.host.threads.run([&] { return checkAll(options, progress); });
}

}  // namespace shadekiln::check
