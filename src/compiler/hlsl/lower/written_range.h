#pragma once

#include "compiler/hlsl/typed_tree.h"

namespace shadekiln::hlsl {

/// The text of an expression, without brackets around the whole. The tree keeps only one token of
/// each node, so this finds the outermost of those and then pairs the brackets between them.
/// What comes from a macro's body has the text of the macro's use.
SourceRange writtenRangeOf(const Expr& expr);

}  // namespace shadekiln::hlsl
