#pragma once

#include "engine/language/fragments/draft.h"

namespace shadekiln::language {

/// Puts pieces into a .shader file.
class ShaderDraft {
public:
    /// The cursor's `line` chooses among the blocks of code.
    ShaderDraft(Draft& draft, int line);

    /// False if the shader has no place for it.
    bool put(const Piece& piece);
    bool putLocals(const Pieces& locals);
    /// Gives each texture that the piece uses the property and the variables that it lacks.
    void declareTexturesOf(const Piece& piece);

private:
    /// For the TRANSFORM_TEX at this token.
    void declareTiling(const Piece& piece, size_t macro);
    bool putBlock(const Piece& piece);
    bool putProperty(const Piece& piece);
    bool putPass(const Piece& piece);
    bool putProgram(const Piece& piece);
    bool putCode(const Piece& piece);
    /// The body of the first block with this word, within the shader's. It has no file if there is
    /// none.
    SourceRange bodyOf(std::string_view word) const;
    SourceRange shaderBody() const;
    Draft::BlockFinder codeBlock(size_t index) const;

    Draft& draft_;
    size_t block_ = 0;  ///< Which of the blocks of code takes what has no namesake.
};

}  // namespace shadekiln::language
