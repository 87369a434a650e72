#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/check/program_check.h"
#include "host/cache/digest.h"

namespace shadekiln::check {

/// A question that the check of a pass has put to the project, and a digest of the answer.
struct Premise {
    enum class Kind : uint8_t { Include, IncludeFromUsersCode, Stripping };

    Kind kind = Kind::Include;
    uint32_t includer = 0;  ///< Its place in Premises::files.
    std::string name;       ///< Of the include, or of the keyword that a build may strip.
    cache::Digest answer{};
};

/// All that the result of a pass rests on, besides its job and its own code. A result holds as long
/// as each question gets the same answer. The searches themselves are repeated, so it does not
/// matter which new, changed or missing file would give another.
class Premises {
public:
    Premises(const ProgramJob& job, shaderlab::VariantInspector& inspector);

    /// Asks the job's build settings, and notes that.
    std::optional<std::string_view> whyStripped(std::string_view keyword);
    /// In the order in which they were first needed.
    const std::vector<Premise>& all();

    /// Takes over those of an earlier run if all still hold. It stops at the first that does not,
    /// so it reads no file that compiling would leave alone.
    bool adopt(std::span<const Premise> earlier);

    /// Null, the program's own file, and then the file that each include has led to.
    const std::vector<const SourceFile*>& files() const { return files_; }
    /// Its first place in `files`.
    std::optional<uint32_t> placeOf(const SourceFile* file) const;

private:
    void noteInclusions();
    std::optional<std::string_view> askBuild(std::string_view keyword) const;

    const ProgramJob& job_;
    shaderlab::VariantInspector& inspector_;
    std::vector<Premise> all_;
    std::vector<const SourceFile*> files_;
};

/// Of its path, its origin and its text.
cache::Digest digestOfFile(const SourceFile& file);

}  // namespace shadekiln::check
