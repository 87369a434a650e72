#include "engine/check/result_cache.h"

#include <algorithm>
#include <array>

#include "base/check.h"
#include "compiler/preprocess/upgrades.h"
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
    uint32_t piece = 0;  ///< Unless it is 0, the offset counts from this piece of Program::code.
};

struct KeptCode {
    std::string path;
    std::string text;
};

/// A ProgramResult without pointers.
struct KeptResult {
    std::vector<Premise> premises;
    cache::Digest surroundings{};  ///< See digestOfSurroundings.
    bool mayMove = true;           ///< It holds wherever the code stands in its file.
    std::vector<Finding> findings;
    std::vector<Witness> witnesses;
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

    // The rest of a program follows from its code, and from the premises.
    const shaderlab::Program& program = *job.program;
    const SourceFile& file = *program.location.file;
    const auto& [platform, unity, stereo] = program.target;
    cache::Key key("checked pass");
    key.add(file.path, file.origin, preprocess::refusesUpgrades(file.text), program.language,
            program.surface != nullptr, program.lightMode, program.passMacro, platform,
            toString(unity), stereo, job.gammaSpace, cache::digestOf(variants.bytes()));
    for (const SourceRange& piece : program.code)
        key.add(piece.file->origin, cache::digestOf(piece.text()));
    return key;
}

/// The lines of findings depend on the whole file, and their advice on its properties.
cache::Digest digestOfSurroundings(const shaderlab::Program& program) {
    const auto [file, offset] = program.location;
    return cache::digestOf(cache::Key("surroundings").add(digestOfFile(*file), offset).bytes());
}

bool asksForLines(const SourceFile* file) {
    return file != nullptr && file->text.find("__LINE__") != std::string::npos;
}

void anchorInCode(KeptPlace& place, const SourceFile* file, std::span<const SourceRange> code) {
    const auto piece = std::ranges::find_if(code, [&](const SourceRange& each) {
        return each.file == file && each.begin <= place.offset && place.offset <= each.end;
    });
    if (piece == code.end()) return;
    place.offset -= piece->begin;
    place.piece = static_cast<uint32_t>(piece - code.begin() + 1);
}

KeptResult pack(ProgramResult& result, const shaderlab::Program& program, Premises& premises) {
    auto& [findings, witnesses, facts, compiles, variants, stages, isPairsOnly, isFromCache,
           generated] = result;
    KeptResult kept{.premises = premises.all(),
                    .surroundings = digestOfSurroundings(program),
                    .mayMove = std::ranges::none_of(premises.files(), asksForLines),
                    .findings = findings,
                    .witnesses = witnesses,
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
        for (const auto& [name, where] : *places) {
            list.push_back({name, placeOf(where.file), where.offset});
            if (where.file != program.location.file) continue;
            anchorInCode(list.back(), where.file, program.code);
            kept.mayMove &= list.back().piece != 0;
        }
    }
    for (const bool* flag : parts.flags) kept.flags.push_back(*flag ? 1 : 0);
    return kept;
}

ProgramResult unpack(KeptResult kept, const shaderlab::Program& program,
                     std::vector<const SourceFile*> files) {
    ProgramResult result{.findings = std::move(kept.findings),
                         .witnesses = std::move(kept.witnesses),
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
        for (auto& [name, file, offset, piece] : kept.places.at(i)) {
            const uint32_t start = piece == 0 ? 0 : program.code.at(piece - 1).begin;
            places.emplace_hint(places.end(), std::move(name),
                                Location{files.at(file), start + offset});
        }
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
    auto& [name, file, offset, piece] = place;
    archive(name, file, offset, piece);
}

void transfer(Archive& archive, check::Witness& witness) {
    auto& [variant, place, isExcused] = witness;
    archive(variant, place, isExcused);
}

void transfer(Archive& archive, check::KeptCode& code) {
    auto& [path, text] = code;
    archive(path, text);
}

void transfer(Archive& archive, check::KeptResult& kept) {
    auto& [premises, surroundings, mayMove, findings, witnesses, generated, names, places, flags,
           compiles, variants, stages] = kept;
    archive(premises, surroundings, mayMove, findings, witnesses, generated, names, places, flags,
            compiles, variants, stages);
}

}  // namespace shadekiln::cache

namespace shadekiln::check {

ProgramResult rememberResult(const ProgramJob& job, KeywordSets sets,
                             std::span<const Choice> choices, Premises& premises,
                             const CheckWork& work) {
    const shaderlab::Program& program = *job.program;
    const cache::Key key = keyOfResult(job, sets, choices);
    if (auto kept = job.cache->find<KeptResult>(key)) {
        const cache::Digest surroundings = digestOfSurroundings(program);
        const bool hasMoved = kept->surroundings != surroundings;
        if ((!hasMoved || kept->mayMove) && premises.adopt(kept->premises)) {
            if (!hasMoved || kept->findings.empty())
                return unpack(*std::move(kept), program, premises.files());
            if (ProgramResult result = unpack(*kept, program, premises.files());
                work.restate(result)) {
                kept->surroundings = surroundings;
                kept->findings = result.findings;
                job.cache->keep(key, *kept);
                return result;
            }
        }
    }
    ProgramResult result = work.compile();
    KeptResult kept = pack(result, program, premises);
    job.cache->keep(key, kept);
    return result;
}

}  // namespace shadekiln::check
