#pragma once

#include <functional>

#include "engine/language/fragments/fragment.h"
#include "engine/language/fragments/pieces.h"

namespace shadekiln::language {

/// A file that takes one piece after another. Each change moves all that was found in it before.
class Draft {
public:
    using BlockFinder = std::function<SourceRange()>;

    explicit Draft(std::string_view text) : file_{.text = std::string(text)} {}

    const SourceFile& file() const { return file_; }
    /// For a change that is not worth telling.
    void rewrite(std::string text) { file_ = {.text = std::move(text)}; }
    void rewrite(std::string text, Placement placement);
    /// Puts a declaration or a directive into a block, in place of any namesake.
    void put(const Piece& piece, const BlockFinder& findBlock);
    /// The same for local variables, in the function that has most of their namesakes. False if
    /// none has any.
    bool putLocals(const Pieces& locals, const BlockFinder& findBlock);

    PlacedFragment finish() { return {std::move(file_.text), std::move(placements_)}; }

private:
    SourceFile file_;
    std::vector<Placement> placements_;
};

}  // namespace shadekiln::language
