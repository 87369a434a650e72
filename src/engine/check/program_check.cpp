#include "engine/check/program_check.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/parallel.h"
#include "engine/check/premises.h"
#include "engine/check/result_cache.h"
#include "engine/check/variant_plan.h"

namespace shadekiln::check {
namespace {

using Reports = std::vector<const shaderlab::StageReport*>;
using shaderlab::Keywords;

std::vector<const Diagnostic*> diagnosticsOf(const Reports& reports) {
    std::vector<const Diagnostic*> all;
    for (const shaderlab::StageReport* report : reports) {
        for (const Diagnostic& diagnostic : report->diagnostics.all()) all.push_back(&diagnostic);
    }
    return all;
}

const Diagnostic* findFault(const Reports& reports, const FaultKey& fault) {
    for (const Diagnostic* diagnostic : diagnosticsOf(reports)) {
        if (keyOf(*diagnostic) == fault) return diagnostic;
    }
    return nullptr;
}

/// Compiles variants until the job is cancelled. From then on, each seems free of faults.
struct Inspection {
    const ProgramJob& job;
    KeywordSets sets;
    shaderlab::VariantInspector& inspector;
    Premises& premises;

    Reports reportsOf(const Choice& choice) const {
        if (job.isCancelled && job.isCancelled()) return {};
        return inspector.inspect(keywordsOf(sets, choice));
    }
};

/// Finds the fewest keywords behind one fault, by compiling the neighbours of a variant that has
/// it.
class Minimizer {
public:
    Minimizer(const Inspection& inspection, FaultKey fault, Choice failing)
        : inspection_(inspection),
          sets_(inspection.sets),
          fault_(std::move(fault)),
          choice_(std::move(failing)) {}

    /// The finding is empty if the job is cancelled.
    std::pair<Finding, Witness> run() {
        while (dropKeywords()) {
        }
        std::vector<Keywords> telling(sets_.size());
        parallelFor(sets_.size(), [&](size_t set) {
            telling[set] = optionOf(set).empty() ? cures(set) : causes(set);
        });
        Keywords on;
        Keywords off;
        for (size_t set = 0; set < sets_.size(); ++set)
            (optionOf(set).empty() ? off : on).merge(telling[set]);
        const Diagnostic* fault = faultIn(choice_);
        const std::vector<const Diagnostic*> all = diagnosticsOf(inspection_.reportsOf(choice_));
        return {{fault ? *fault : Diagnostic(), {on.begin(), on.end()}, {off.begin(), off.end()}},
                {choice_, static_cast<uint32_t>(std::ranges::find(all, fault) - all.begin())}};
    }

private:
    const Keywords& optionOf(size_t set) const { return sets_[set].options[choice_[set]]; }

    Choice with(size_t set, size_t option) const {
        Choice changed = choice_;
        changed[set] = static_cast<uint16_t>(option);
        return changed;
    }

    const Diagnostic* faultIn(const Choice& choice) const {
        return findFault(inspection_.reportsOf(choice), fault_);
    }

    /// Another error may hide the fault, so only a variant without any is known to be free of it.
    bool isSound(const Choice& choice) const {
        const auto fails = [](const auto* report) { return report->diagnostics.hasErrors(); };
        return faultIn(choice) == nullptr &&
               std::ranges::none_of(inspection_.reportsOf(choice), fails);
    }

    bool dropKeywords() {
        const Choice before = choice_;
        for (size_t set = 0; set < sets_.size(); ++set) {
            for (size_t i = 0; i < sets_[set].options.size(); ++i) {
                if (sets_[set].options[i].size() < optionOf(set).size() &&
                    faultIn(with(set, i)) != nullptr) {
                    choice_ = with(set, i);
                }
            }
        }
        return choice_ != before;
    }

    /// The fewest keywords of a set such that every option which contains them has the fault.
    Keywords causes(size_t set) const {
        std::vector<Keywords> parts(1);
        for (const std::string& keyword : optionOf(set)) parts.push_back({keyword});
        for (size_t i = 0; i < sets_[set].options.size(); ++i) {
            if (faultIn(with(set, i)) != nullptr) continue;
            std::erase_if(parts, [&](const Keywords& part) {
                return std::ranges::includes(sets_[set].options[i], part);
            });
        }
        return parts.empty() ? optionOf(set) : parts.front();
    }

    /// The keywords of a set that make the fault disappear when they are turned on.
    Keywords cures(size_t set) const {
        Keywords keywords;
        for (size_t i = 0; i < sets_[set].options.size(); ++i) {
            const Keywords& option = sets_[set].options[i];
            if (option.size() == 1 && isSound(with(set, i))) keywords.insert(*option.begin());
        }
        return keywords;
    }

    const Inspection& inspection_;
    KeywordSets sets_;
    FaultKey fault_;
    Choice choice_;
};

struct Stripped {
    std::string keyword;
    std::string_view reason;
};

/// One of the keywords that a build of the project leaves out.
std::optional<Stripped> findStripped(Premises& premises, const auto& keywords) {
    for (const std::string& keyword : keywords) {
        if (const auto reason = premises.whyStripped(keyword)) return {{keyword, *reason}};
    }
    return std::nullopt;
}

/// A fault may have several causes, of which a build has only some.
std::optional<Choice> findBuiltVariant(Premises& premises, KeywordSets sets,
                                       std::span<const Choice> choices,
                                       std::span<const Reports> reports, const FaultKey& fault) {
    for (size_t i = 0; i < choices.size(); ++i) {
        if (findFault(reports[i], fault) != nullptr &&
            !findStripped(premises, keywordsOf(sets, choices[i])))
            return choices[i];
    }
    return std::nullopt;
}

void excuse(Diagnostic& diagnostic, const Stripped& stripped) {
    if (diagnostic.severity != Severity::Error && diagnostic.severity != Severity::Rejection)
        return;
    diagnostic.severity = Severity::Warning;
    diagnostic.message += fmt::format(
        "; builds leave this variant out, since {}, and #pragma skip_variants {} does so for good",
        stripped.reason, stripped.keyword);
}

/// Those with the fewest keywords come first.
std::vector<Choice> planVariants(const ProgramJob& job, KeywordSets sets, bool isPairsOnly) {
    const Location where = job.program->location;
    std::vector<Choice> choices{Choice(sets.size())};
    if (where.isInUserFile() && job.onlyVariants) {
        for (const Keywords& enabled : *job.onlyVariants)
            choices.push_back(choiceFor(sets, enabled));
    } else if (where.isInUserFile()) {
        choices = isPairsOnly ? coverPairs(sets) : everyVariant(sets);
    }
    for (const Keywords& material : job.materials) choices.push_back(choiceFor(sets, material));

    std::set<std::pair<size_t, Choice>> bySize;
    for (const Choice& choice : choices) bySize.emplace(keywordsOf(sets, choice).size(), choice);
    choices.clear();
    for (const auto& [size, choice] : bySize) choices.push_back(choice);

    return choices;
}

/// Blames all that the variant has beyond the default one.
Finding blameVariant(const Diagnostic& fault, KeywordSets sets, const Choice& choice) {
    Finding finding{fault};
    std::ranges::set_difference(keywordsOf(sets, choice), keywordsOf(sets, Choice(sets.size())),
                                std::back_inserter(finding.keywords));
    return finding;
}

ProgramResult compileVariants(const Inspection& inspection, std::span<const Choice> choices) {
    const ProgramJob& job = inspection.job;
    const KeywordSets sets = inspection.sets;
    ProgramResult result;
    std::vector<Reports> reports(choices.size());
    parallelFor(choices.size(), [&](size_t i) { reports[i] = inspection.reportsOf(choices[i]); });
    inspection.inspector.omitFacts();

    std::set<const shaderlab::StageReport*> seen;
    std::map<FaultKey, size_t> firstVariants;
    for (size_t i = 0; i < choices.size(); ++i) {
        for (const shaderlab::StageReport* report : reports[i]) {
            if (!seen.insert(report).second) continue;
            result.facts.add(report->facts);
            for (const Diagnostic& diagnostic : report->diagnostics.all()) {
                firstVariants.emplace(keyOf(diagnostic), i);
            }
        }
    }
    if (!job.program->location.isInUserFile()) {
        result.compiles = std::ranges::none_of(
            seen, [](const auto* report) { return report->diagnostics.hasErrors(); });
        return result;
    }

    result.variants = choices.size() - std::ranges::count(reports, Reports());
    result.stages = std::ranges::count_if(seen, &shaderlab::StageReport::isStage);
    for (const auto& [fault, variant] : firstVariants) {
        Finding finding;
        Witness witness;
        if (job.onlyVariants) {
            finding = blameVariant(*findFault(reports[variant], fault), sets, choices[variant]);
        } else {
            std::tie(finding, witness) = Minimizer(inspection, fault, choices[variant]).run();
        }
        if (const auto stripped = findStripped(inspection.premises, finding.keywords)) {
            if (const auto built =
                    findBuiltVariant(inspection.premises, sets, choices, reports, fault)) {
                std::tie(finding, witness) = Minimizer(inspection, fault, *built).run();
            } else {
                excuse(finding.diagnostic, *stripped);
                witness.isExcused = true;
            }
        }
        result.compiles = result.compiles && finding.diagnostic.severity != Severity::Error;
        result.findings.push_back(std::move(finding));
        result.witnesses.push_back(std::move(witness));
    }
    return result;
}

/// Gives the findings of an earlier run the lines and the advice that they have now, by compiling
/// one variant for each. False if one of them has become another fault.
bool restateFindings(const Inspection& inspection, ProgramResult& result) {
    for (size_t i = 0; i < result.findings.size(); ++i) {
        Finding& finding = result.findings[i];
        const auto& [variant, place, isExcused] = result.witnesses.at(i);
        const std::vector<const Diagnostic*> all = diagnosticsOf(inspection.reportsOf(variant));
        if (place >= all.size() || all[place]->code != finding.diagnostic.code) return false;
        finding.diagnostic = *all[place];
        if (!isExcused) continue;
        if (const auto stripped = findStripped(inspection.premises, finding.keywords))
            excuse(finding.diagnostic, *stripped);
    }
    return true;
}

}  // namespace

ProgramResult checkProgram(const ProgramJob& job, size_t maxVariants) {
    const Location where = job.program->location;
    const std::vector<shaderlab::KeywordSet> sets =
        withoutKeywords(shaderlab::keywordSets(*job.program), job.excludedKeywords);
    if (countOptions(sets) > kMaxOptions) {
        const std::string message =
            fmt::format("the pass has more than {} keyword options", kMaxOptions);
        return {.findings = {{makeDiagnostic(Severity::Error, where, "limit", message)}},
                .compiles = false};
    }
    const bool isPairsOnly =
        where.isInUserFile() && countVariants(sets) > static_cast<double>(maxVariants);
    const std::vector<Choice> choices = planVariants(job, sets, isPairsOnly);

    const auto inspector = job.compiler->inspector(*job.program, job.gammaSpace);
    Premises premises(job, *inspector);
    const Inspection inspection{job, sets, *inspector, premises};
    const CheckWork work{[&] { return compileVariants(inspection, choices); },
                         [&](ProgramResult& kept) { return restateFindings(inspection, kept); }};
    ProgramResult result =
        job.cache ? rememberResult(job, sets, choices, premises, work) : work.compile();
    result.isPairsOnly = isPairsOnly;
    return result;
}

}  // namespace shadekiln::check
