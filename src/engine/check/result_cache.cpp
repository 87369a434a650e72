#include "engine/check/result_cache.h"

#include <algorithm>
#include <array>

#include "base/check.h"
#include "host/cache/diagnostic_transfer.h"

namespace shadekiln::check {
namespace {

using shaderlab::CodeFacts;

/// An item of CodeFacts::Places. Files are counted through Premises::files, then the generated
/// ones.
struct KeptPlace {
    std::string name;
    uint32_t file = 0;
    uint32_t offset = 0;
};

struct KeptCode {
    std::string path;
    std::string text;
};

/// A ProgramResult without pointers.
struct KeptResult {
    std::vector<Premise> premises;
    std::vector<Finding> findings;
    std::vector<KeptCode> generated;
    std::vector<std::vector<std::string>> names;  ///< These three: see FactParts.
    std::vector<std::vector<KeptPlace>> places;
    std::vector<uint8_t> flags;
    bool compiles = true;
    size_t variants = 0;
    size_t stages = 0;
};

struct FactParts {
    std::vector<CodeFacts::Names*> names;
    std::vector<CodeFacts::Places*> places;
    std::vector<bool*> flags;
};

FactParts partsOf(CodeFacts& facts) {
    auto& [declared, initialized, assigned, read, lists, alphaOnly, selfSampled, functions, macros,
           uvInputs, unfilledInputs, computesAlpha, discards, isBillboard] = facts;
    return {{&initialized, &assigned, &read, &lists, &alphaOnly, &selfSampled},
            {&declared, &functions, &macros, &uvInputs, &unfilledInputs},
            {&computesAlpha, &discards, &isBillboard}};
}

/// Options and materials count only as far as they change which variants are compiled.
cache::Key keyOfResult(const ProgramJob& job, KeywordSets sets, std::span<const Choice> choices) {
    cache::Key variants("variants");
    variants.add(sets.size());
    for (const auto& [options, onlyStage] : sets) variants.add(options, onlyStage);
    variants.add(choices);

    // The rest of a program follows from its place in its file, and from the premises.
    const shaderlab::Program& program = *job.program;
    const auto& [platform, unity, stereo] = program.target;
    return cache::Key("checked pass")
        .add(digestOfFile(*program.location.file), program.location.offset, program.lightMode,
             program.passMacro, platform, toString(unity), stereo, job.gammaSpace,
             cache::digestOf(variants.bytes()));
}

KeptResult pack(ProgramResult& result, Premises& premises) {
    auto& [findings, facts, compiles, variants, stages, isPairsOnly, isFromCache, generated] =
        result;
    KeptResult kept{.premises = premises.all(),
                    .findings = findings,
                    .compiles = compiles,
                    .variants = variants,
                    .stages = stages};
    std::map<const SourceFile*, uint32_t> generatedPlaces;
    const auto placeOf = [&](const SourceFile* file) {
        if (const std::optional<uint32_t> place = premises.placeOf(file)) return *place;
        SHADEKILN_CHECK(file->origin == SourceFile::Origin::Generated);
        const auto [place, isNew] = generatedPlaces.try_emplace(
            file, static_cast<uint32_t>(premises.files().size() + kept.generated.size()));
        if (isNew) kept.generated.push_back({file->path, file->text});
        return place->second;
    };
    const FactParts parts = partsOf(facts);
    for (const CodeFacts::Names* names : parts.names)
        kept.names.emplace_back(names->begin(), names->end());
    for (const CodeFacts::Places* places : parts.places) {
        std::vector<KeptPlace>& list = kept.places.emplace_back();
        for (const auto& [name, where] : *places)
            list.push_back({name, placeOf(where.file), where.offset});
    }
    for (const bool* flag : parts.flags) kept.flags.push_back(*flag ? 1 : 0);
    return kept;
}

ProgramResult unpack(KeptResult kept, std::vector<const SourceFile*> files) {
    ProgramResult result{.findings = std::move(kept.findings),
                         .compiles = kept.compiles,
                         .variants = kept.variants,
                         .stages = kept.stages,
                         .isFromCache = true};
    for (auto& [path, text] : kept.generated) {
        result.generated.push_back(std::make_shared<SourceFile>(
            SourceFile{std::move(path), std::move(text), SourceFile::Origin::Generated}));
        files.push_back(result.generated.back().get());
    }
    const FactParts parts = partsOf(result.facts);
    for (size_t i = 0; i < parts.names.size(); ++i) {
        CodeFacts::Names& names = *parts.names[i];
        for (std::string& name : kept.names.at(i)) names.insert(names.end(), std::move(name));
    }
    for (size_t i = 0; i < parts.places.size(); ++i) {
        CodeFacts::Places& places = *parts.places[i];
        for (auto& [name, file, offset] : kept.places.at(i))
            places.emplace_hint(places.end(), std::move(name), Location{files.at(file), offset});
    }
    for (size_t i = 0; i < parts.flags.size(); ++i) *parts.flags[i] = kept.flags.at(i) != 0;
    return result;
}

}  // namespace
}  // namespace shadekiln::check

namespace shadekiln::cache {

void transfer(Archive& archive, check::Finding& finding) {
    auto& [diagnostic, keywords, without, platforms] = finding;
    archive(diagnostic, keywords, without, platforms);
}

void transfer(Archive& archive, check::Premise& premise) {
    auto& [kind, includer, name, answer] = premise;
    archive(kind, includer, name, answer);
}

void transfer(Archive& archive, check::KeptPlace& place) {
    auto& [name, file, offset] = place;
    archive(name, file, offset);
}

void transfer(Archive& archive, check::KeptCode& code) {
    auto& [path, text] = code;
    archive(path, text);
}

void transfer(Archive& archive, check::KeptResult& kept) {
    auto& [premises, findings, generated, names, places, flags, compiles, variants, stages] = kept;
    archive(premises, findings, generated, names, places, flags, compiles, variants, stages);
}

}  // namespace shadekiln::cache

namespace shadekiln::check {

ProgramResult rememberResult(const ProgramJob& job, KeywordSets sets,
                             std::span<const Choice> choices, Premises& premises,
                             const std::function<ProgramResult()>& compile) {
    const cache::Key key = keyOfResult(job, sets, choices);
    if (auto kept = job.cache->find<KeptResult>(key); kept && premises.adopt(kept->premises))
        return unpack(*std::move(kept), premises.files());
    ProgramResult result = compile();
    KeptResult kept = pack(result, premises);
    job.cache->keep(key, kept);
    return result;
}

}  // namespace shadekiln::check
