#include "engine/language/problems.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "engine/check/project_check.h"
#include "engine/language/codebase.h"
#include "engine/language/conditions.h"

namespace shadekiln::language {
namespace {

using check::Finding;
using Variants = std::vector<shaderlab::Keywords>;

constexpr size_t kMaxQuickVariants = 4;

std::vector<Finding> runCheck(const Workspace& workspace, const Path& shader,
                              std::optional<Variants> onlyVariants,
                              check::ProjectKnowledge& knowledge) {
    check::Options job{.paths = {shader}, .host = workspace.host(), .knowledge = &knowledge};
    job.onlyVariants = std::move(onlyVariants);
    job.isCancelled = workspace.isCancelled;
    std::vector<Finding> findings = check::checkProject({std::move(job)}).findings;
    // A quick check cannot tell that a known fault is gone.
    std::erase_if(findings, [](const Finding& finding) {
        return finding.diagnostic.severity == Severity::Note &&
               Path(finding.diagnostic.file).filename() == check::kBaselineFileName;
    });
    return findings;
}

/// The variant that is being edited, and those that had faults, so that these do not flicker.
Variants variantsToTry(Codebase& codebase, Location edit, std::span<const Finding> quick,
                       std::span<const Finding> late) {
    Variants variants;
    const auto add = [&](shaderlab::Keywords keywords) {
        if (!keywords.empty() && variants.size() < kMaxQuickVariants &&
            std::ranges::count(variants, keywords) == 0)
            variants.push_back(std::move(keywords));
    };
    if (const preprocess::LexedFile* code = edit.file ? codebase.lexedAt(edit) : nullptr)
        add(keywordsFavouring(wayTo(*code, edit.offset)));
    for (const std::span<const Finding> findings : {quick, late}) {
        for (const Finding& finding : findings)
            add({finding.keywords.begin(), finding.keywords.end()});
    }
    return variants;
}

/// The same warning on the nearest line that still has its text.
std::optional<Finding> carryOver(Codebase& codebase, Finding finding) {
    Diagnostic& diagnostic = finding.diagnostic;
    const SourceFile* file = diagnostic.line > 0 ? codebase.load(diagnostic.file) : nullptr;
    if (!file || diagnostic.severity != Severity::Warning) return std::nullopt;
    const LineIndex& lines = codebase.linesOf(*file);
    diagnostic.fix.reset();
    for (int distance = 0; std::cmp_less(distance, lines.lineCount()); ++distance) {
        for (const int line : {diagnostic.line + distance, diagnostic.line - distance}) {
            if (line < 1 || lines.line(line - 1) != diagnostic.lineText) continue;
            diagnostic.line = line;
            return finding;
        }
    }
    return std::nullopt;
}

bool hasFault(std::span<const Finding> findings, const Finding& wanted) {
    return std::ranges::any_of(findings, [&](const Finding& each) {
        return check::keyOf(each.diagnostic) == check::keyOf(wanted.diagnostic);
    });
}

Fix fixOf(Codebase& codebase, const SourceFile& file, const TextEdit& edit) {
    const LineIndex& lines = codebase.linesOf(file);
    const SourceRange replaced{&file, lines.offsetOf(edit.line, edit.column),
                               lines.offsetOf(edit.line, edit.column + edit.length)};
    Fix fix{fmt::format("Replace {} with {}", replaced.text(), trim(edit.text)),
            codebase.placeOf(replaced).range, edit.text};
    if (edit.length == 0) fix.title = fmt::format("Insert {}", trim(edit.text));
    if (edit.text.empty()) fix.title = fmt::format("Remove {}", replaced.text());
    return fix;
}

/// The token that starts there.
Range rangeAt(Codebase& codebase, const SourceFile& file, const Diagnostic& diagnostic) {
    const uint32_t begin = codebase.linesOf(file).offsetOf(diagnostic.line, diagnostic.column);
    std::string_view rest = std::string_view(file.text).substr(begin);
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    size_t length = rest.size();
    if (!rest.starts_with('#') && !rest.empty() && rest[0] != ' ' && rest[0] != '\t')
        length = preprocess::firstToken(rest).text.size();
    return codebase.placeOf({&file, begin, static_cast<uint32_t>(begin + length)}).range;
}

ProblemsByFile toProblems(Codebase& codebase, const Path& subject,
                          std::span<const Finding> findings) {
    ProblemsByFile problems{{subject, {}}};
    for (const Finding& finding : findings) {
        const Diagnostic diagnostic = finding.withKeywords();
        Problem problem{{}, diagnostic.severity, diagnostic.code, diagnostic.message};
        const Path path = Path(diagnostic.file).is_absolute() ? Path(diagnostic.file) : subject;
        const bool hasLine = diagnostic.line > 0 && path == diagnostic.file;
        if (const SourceFile* file = hasLine ? codebase.load(path) : nullptr) {
            problem.range = rangeAt(codebase, *file, diagnostic);
            if (diagnostic.fix) problem.fix = fixOf(codebase, *file, *diagnostic.fix);
        } else if (hasLine) {
            const Position start{static_cast<uint32_t>(diagnostic.line - 1)};
            problem.range = {start, {start.line + 1}};
        }
        problems[path].push_back(std::move(problem));
    }
    return problems;
}

void replaceProblems(ProblemsByFile& problems, ProblemsByFile now, ProblemsByFile& changed) {
    for (const auto& [file, before] : std::exchange(problems, std::move(now))) changed[file];
    for (const auto& [file, after] : problems) changed[file];
}

}  // namespace

void ProblemTracker::enqueue(Change change, bool isUrgent) {
    const auto waiting = std::ranges::find(quick_, change.file, &Change::file);
    if (waiting != quick_.end()) {
        if (!isUrgent) return;
        quick_.erase(waiting);
    }
    quick_.insert(isUrgent ? quick_.begin() : quick_.end(), std::move(change));
}

void ProblemTracker::noteChange(const Workspace& workspace, const Path& file,
                                std::optional<Position> edit) {
    const bool isOpen = workspace.buffers().contains(file);
    if (holdsHlsl(file) && (isOpen || subjects_.contains(file))) enqueue({file, edit}, true);
    for (const auto& [other, buffer] : workspace.buffers()) {
        if (!holdsHlsl(other) || (isOpen && languageOf(file) == Language::Scene)) continue;
        // An edit to a shader matters to no other, and to an include only if none used that.
        const auto subject = subjects_.find(other);
        const bool isSettled =
            isShaderFile(other) || (subject != subjects_.end() && subject->second != other);
        if (!isOpen || !isShaderFile(file) || !isSettled) enqueue({other}, false);
    }
}

ProblemTracker::Work ProblemTracker::nextWork() const {
    if (!quick_.empty()) return Work::Quick;
    return thorough_.empty() ? Work::None : Work::Thorough;
}

ProblemsByFile ProblemTracker::step(const Workspace& workspace) {
    ProblemsByFile changed;
    if (!quick_.empty()) {
        if (!checkQuickly(workspace, quick_.front(), changed)) return {};
        quick_.pop_front();
    } else if (!thorough_.empty()) {
        if (!checkThoroughly(workspace, thorough_.front(), changed)) return {};
        thorough_.pop_front();
    }
    forgetUnused(changed);
    for (auto& [file, problems] : changed) {
        for (const auto& [subject, verdict] : verdicts_) {
            const auto found = verdict.problems.find(file);
            if (found == verdict.problems.end()) continue;
            for (const Problem& problem : found->second) {
                if (std::ranges::count(problems, problem) == 0) problems.push_back(problem);
            }
        }
    }
    return changed;
}

bool ProblemTracker::checkQuickly(const Workspace& workspace, const Change& change,
                                  ProblemsByFile& changed) {
    if (!workspace.buffers().contains(change.file)) {
        subjects_.erase(change.file);
        return true;
    }
    Codebase codebase(workspace, change.file);
    Path subject = change.file;
    if (!isShaderFile(subject)) {
        for (const Path& shader : codebase.includes().shadersUsing(change.file, 1))
            subject = shader;
    }
    Verdict& verdict = verdicts_[subject];
    std::vector<Finding> findings{{withSeverity(
        Severity::Note, fileError(subject, "no-inputs",
                                  "no shader here includes this file, so it is not checked"))}};
    if (isShaderFile(subject)) {
        const Location edit = change.edit ? codebase.locate(change.file, *change.edit) : Location();
        findings =
            runCheck(workspace, subject, variantsToTry(codebase, edit, verdict.quick, verdict.late),
                     verdict.knowledge);
    }
    if (workspace.isCancelled()) return false;

    subjects_[change.file] = subject;
    changed[change.file];
    verdict.quick = findings;
    const auto isError = [](const Finding& each) {
        return each.diagnostic.severity == Severity::Error;
    };
    if (std::ranges::none_of(findings, isError)) {
        for (const Finding& late : verdict.late) {
            const std::optional<Finding> moved = carryOver(codebase, late);
            if (moved && !hasFault(findings, *moved)) findings.push_back(*moved);
        }
    }
    replaceProblems(verdict.problems, toProblems(codebase, subject, findings), changed);
    std::erase(thorough_, subject);
    if (isShaderFile(subject)) thorough_.push_back(subject);
    return true;
}

bool ProblemTracker::checkThoroughly(const Workspace& workspace, const Path& shader,
                                     ProblemsByFile& changed) {
    check::ProjectKnowledge knowledge;
    std::vector<Finding> findings = runCheck(workspace, shader, std::nullopt, knowledge);
    if (workspace.isCancelled()) return false;
    Codebase codebase(workspace, shader);
    Verdict& verdict = verdicts_[shader];
    verdict.knowledge = std::move(knowledge);
    replaceProblems(verdict.problems, toProblems(codebase, shader, findings), changed);
    std::erase_if(findings, [&](const Finding& each) { return hasFault(verdict.quick, each); });
    verdict.late = std::move(findings);
    return true;
}

void ProblemTracker::forgetUnused(ProblemsByFile& changed) {
    std::set<Path> used;
    for (const auto& [file, subject] : subjects_) used.insert(subject);
    for (auto& [subject, verdict] : verdicts_) {
        if (!used.contains(subject)) replaceProblems(verdict.problems, {}, changed);
    }
    std::erase_if(verdicts_, [&](const auto& entry) { return !used.contains(entry.first); });
    std::erase_if(thorough_, [&](const Path& shader) { return !used.contains(shader); });
}

}  // namespace shadekiln::language
