#include "compiler/shaderlab/variant_inspector.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/name_hash.h"
#include "compiler/hlsl/compiler.h"
#include "compiler/shaderlab/name_adviser.h"
#include "compiler/shaderlab/platform.h"
#include "compiler/shaderlab/stage_limits.h"
#include "compiler/shaderlab/variant_compiler.h"

namespace shadekiln::shaderlab {
namespace {

/// Hashes all that can change a stage's diagnostics and facts: the text of its tokens, and their
/// locations in the user's files.
class Digester {
public:
    void add(std::string_view text, Location location) {
        mix(text.size() == 1 ? text[0] : NameHash()(text));
        const bool counts = location.isInUserFile();
        mix(counts ? std::hash<const void*>()(location.file) : 0);
        mix(counts ? location.offset : 0);
    }
    uint64_t result() const { return state_; }

private:
    void mix(uint64_t value) { state_ = (std::rotl(state_, 29) ^ value) * 0x9E3779B97F4A7C15; }

    uint64_t state_ = 1;
};

uint64_t digestOf(const preprocess::Preprocessed& source, const Diagnostics& diagnostics) {
    Digester digester;
    for (const preprocess::Token& token : source.tokens) digester.add(token.text, token.location);
    for (const preprocess::MacroUse& use : source.uses) digester.add(use.name, use.location);
    for (const int warning : source.disabledWarnings) digester.add(std::to_string(warning), {});
    digester.add(toString(diagnostics), {});
    return digester.result();
}

/// Drops "unsupported" errors, which are limits of ours and not faults of the code.
hlsl::StageSummary lowerStage(hlsl::Module& module, const hlsl::EntryPoint& entry,
                              ir::Program& code, Diagnostics& diagnostics) {
    Diagnostics found;
    hlsl::StageSummary summary = hlsl::lower(module, entry, code, found);
    for (const Diagnostic& diagnostic : found.all()) {
        if (diagnostic.code != "unsupported") diagnostics.add(diagnostic);
    }
    return summary;
}

}  // namespace

/// Preprocessed code, which the stages of a variant often share.
struct VariantInspector::Unit {
    std::optional<Digest> digest;  ///< None once it is unfit to be shared.
    Diagnostics diagnostics;
    std::vector<preprocess::MacroUse> uses;
    std::optional<preprocess::Preprocessed> source;  ///< Until it becomes `module`.
    std::shared_ptr<hlsl::Module> module;
};

VariantInspector::VariantInspector(VariantCompiler& compiler,
                                   const preprocess::Preprocessor& preprocessor,
                                   const Program& program, bool gammaSpace)
    : compiler_(compiler),
      preprocessor_(preprocessor.recordingTo(includeLog_)),
      program_(program),
      gammaSpace_(gammaSpace),
      entries_(program.pragmas.entryPoints()) {
    includeLog_.add(program.scanned);
    const Pragmas& pragmas = program.pragmas;
    Keywords varying = pragmas.keywordSets.keywords();
    varying.insert("SHADER_TARGET");
    for (const hlsl::EntryPoint& entry : entries_) varying.insert(macroOfStage(entry.stage));
    varying_.assign(varying.begin(), varying.end());
}

std::vector<const StageReport*> VariantInspector::inspect(const Keywords& keywords) {
    const Text& text = textOf(keywords);
    if (text.report.diagnostics.hasErrors()) return {&text.report};
    if (text.pieces.empty() || entries_.size() < 2) return {};

    const Pragmas& pragmas = program_.pragmas;
    const int model = pragmas.models.modelOf(keywords, pragmas.modelOfStages());
    std::vector<const StageReport*> reports;
    std::optional<Unit> unit;
    for (size_t i = 0; i < entries_.size(); ++i) {
        auto macros = stageMacros(program_, {keywords, gammaSpace_}, entries_[i].stage);
        macros.push_back({"KILN_CHECKING"});
        std::optional<Digest> digest = recall(text, settingOf(macros));
        if (!digest) digest = (unit = preprocess(text, macros))->digest;
        reports.push_back(&reports_.get({*digest, i, model}, [&] {
            if (!unit || unit->digest != digest) unit = preprocess(text, macros);
            return compile(*unit, text, entries_[i], model);
        }));
    }
    const StageReport& linkage = link(*reports.end()[-2], *reports.back());
    if (!linkage.diagnostics.all().empty()) reports.push_back(&linkage);
    return reports;
}

const StageReport& VariantInspector::link(const StageReport& last, const StageReport& fragment) {
    return links_.get({&last, &fragment}, [&] {
        StageReport report{.isStage = false};
        if (last.varyings && fragment.varyings) {
            checkLinkage(*last.varyings, *fragment.varyings, program_.target.platform,
                         report.diagnostics);
        }
        return report;
    });
}

const VariantInspector::Text& VariantInspector::textOf(const Keywords& keywords) {
    const Variant own{shapingKeywords(program_, keywords), gammaSpace_};
    return texts_.get(own.keywords, [&] {
        Text text;
        Diagnostics found;
        text.pieces = compiler_.pieces(program_, own, found);
        if (program_.surface) includeLog_.add(compiler_.inclusionsOfShape(program_, own));
        text.report.diagnostics = blameProgram(program_, found);
        if (!text.pieces.empty() && program_.surface)
            text.report.facts = factsOfSurface(*compiler_.surfaceShape(program_, own, found));
        return text;
    });
}

VariantInspector::Setting VariantInspector::settingOf(
    std::span<const preprocess::Define> macros) const {
    Setting setting(varying_.size());
    for (const preprocess::Define& macro : macros) {
        const auto found = std::ranges::lower_bound(varying_, macro.name);
        if (found != varying_.end() && *found == macro.name) {
            setting[found - varying_.begin()] = macro.value;
        }
    }
    return setting;
}

std::optional<VariantInspector::Digest> VariantInspector::recall(const Text& text,
                                                                 const Setting& setting) {
    const std::scoped_lock lock(questionsMutex_);
    const Question* question = text.root.get();
    while (question->macro) {
        const auto next = question->answers.find(setting[*question->macro]);
        if (next == question->answers.end()) return std::nullopt;
        question = next->second.get();
    }
    return question->outcome;
}

/// Also records in the decision tree which macros led to this result, for `recall`.
VariantInspector::Unit VariantInspector::preprocess(const Text& text,
                                                    std::span<const preprocess::Define> macros) {
    Unit unit;
    unit.source =
        preprocessor_.run(text.pieces, macros, unit.diagnostics, {varying_, kMacrosOfInterest});
    unit.digest = digestOf(*unit.source, unit.diagnostics);
    unit.uses = std::move(unit.source->uses);

    const Setting setting = settingOf(macros);
    const std::scoped_lock lock(questionsMutex_);
    Question* question = text.root.get();
    for (const size_t macro : unit.source->consulted) {
        question->macro = macro;
        std::unique_ptr<Question>& next = question->answers[setting[macro]];
        if (!next) next = std::make_unique<Question>();
        question = next.get();
    }
    question->outcome = unit.digest;
    return unit;
}

StageReport VariantInspector::compile(Unit& unit, const Text& text, const hlsl::EntryPoint& entry,
                                      int model) const {
    if (unit.source && !unit.diagnostics.hasErrors()) {
        unit.module =
            hlsl::analyze(*std::exchange(unit.source, {}), unit.diagnostics, adviserFor(program_));
    }
    if (!unit.module) return {blameProgram(program_, unit.diagnostics)};

    Diagnostics found = unit.diagnostics;
    ir::Program code;
    found.add(text.report.diagnostics);
    const hlsl::StageSummary summary = lowerStage(*unit.module, entry, code, found);
    CodeFacts facts;
    if (gathersFacts_) {
        facts = factsOfStage(*unit.module, entry, code, unit.uses);
        facts.add(text.report.facts);
    }
    checkLimits({program_, entry, summary, model}, code, found);
    std::optional<Varyings> varyings;
    if (summary.isValid) {
        varyings = entry.stage == ir::ShaderStage::Fragment ? varyingsReadBy(code.fragment, summary)
                                                            : summary.outputs;
    }
    // The other stage must not inherit the errors of library functions that only this one calls.
    if (found.hasErrors()) unit.digest.reset();
    return {blameProgram(program_, found), std::move(facts), std::move(varyings)};
}

}  // namespace shadekiln::shaderlab
