#include "engine/check/premises.h"

#include <algorithm>

#include "base/check.h"

namespace shadekiln::check {
namespace {

cache::Digest answerOf(const preprocess::Inclusion& inclusion) {
    const auto& [search, file, isUsersCode, fault] = inclusion;
    cache::Key answer("inclusion");
    answer.add(isUsersCode, fault);
    if (file) answer.add(digestOfFile(*file));
    return cache::digestOf(answer.bytes());
}

cache::Digest answerOf(std::optional<std::string_view> whyStripped) {
    return cache::digestOf(cache::Key("stripping").add(whyStripped).bytes());
}

}  // namespace

cache::Digest digestOfFile(const SourceFile& file) {
    return cache::digestOf(
        cache::Key("file").add(file.path, file.origin, cache::digestOf(file.text)).bytes());
}

Premises::Premises(const ProgramJob& job, shaderlab::VariantInspector& inspector)
    : job_(job), inspector_(inspector), files_{nullptr, job.program->location.file} {}

std::optional<std::string_view> Premises::whyStripped(std::string_view keyword) {
    const std::optional<std::string_view> reason = askBuild(keyword);
    const auto isThisOne = [&](const Premise& premise) {
        return premise.kind == Premise::Kind::Stripping && premise.name == keyword &&
               premise.answer == answerOf(reason);
    };
    if (job_.cache && std::ranges::none_of(all(), isThisOne))
        all_.push_back({Premise::Kind::Stripping, 0, std::string(keyword), answerOf(reason)});
    return reason;
}

const std::vector<Premise>& Premises::all() {
    noteInclusions();
    return all_;
}

bool Premises::adopt(std::span<const Premise> earlier) {
    std::vector<const SourceFile*> files = files_;
    for (const auto& [kind, includer, name, answer] : earlier) {
        if (kind == Premise::Kind::Stripping) {
            if (answerOf(askBuild(name)) != answer) return false;
            continue;
        }
        const preprocess::Inclusion inclusion = inspector_.preprocessor().search(
            {files.at(includer), kind == Premise::Kind::IncludeFromUsersCode, name});
        if (answerOf(inclusion) != answer) return false;
        files.push_back(inclusion.file);
    }
    files_ = std::move(files);
    all_.assign(earlier.begin(), earlier.end());
    return true;
}

std::optional<uint32_t> Premises::placeOf(const SourceFile* file) const {
    const auto found = std::ranges::find(files_, file);
    if (found == files_.end()) return std::nullopt;
    return static_cast<uint32_t>(found - files_.begin());
}

void Premises::noteInclusions() {
    for (const preprocess::Inclusion& inclusion : inspector_.takeInclusions()) {
        const auto& [includer, isFromUsersCode, name] = inclusion.search;
        const std::optional<uint32_t> place = placeOf(includer);
        SHADEKILN_CHECK(place.has_value());
        all_.push_back(
            {isFromUsersCode ? Premise::Kind::IncludeFromUsersCode : Premise::Kind::Include, *place,
             name, answerOf(inclusion)});
        files_.push_back(inclusion.file);
    }
}

std::optional<std::string_view> Premises::askBuild(std::string_view keyword) const {
    return job_.build ? job_.build->whyStripped(keyword) : std::nullopt;
}

}  // namespace shadekiln::check
