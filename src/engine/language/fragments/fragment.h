#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/path.h"

/// Tutorials print a shader or a script bit by bit, and leave it to the reader where each bit goes.
namespace shadekiln::language {

/// Past these, a paste is no fragment.
constexpr size_t kMaxFragmentBytes = size_t{256} << 10;
constexpr size_t kMaxFragmentPieces = 100;

struct Placement {
    enum class What : uint8_t {
        File,
        SubShader,
        Pass,
        Code,
        Property,
        Directive,
        Variable,
        Struct,
        Function,
    };

    What what = What::File;
    std::string name;
    bool isNew = false;  ///< Else it took the place of its namesake.
};

struct PlacedFragment {
    std::string text;  ///< Of the whole file.
    std::vector<Placement> placements;
};

/// The `text` of a shader, an include or a script once all that was `pasted` is in its place. None
/// if any of it has no place but the cursor's. The cursor's `line`, from 1, chooses among passes.
std::optional<PlacedFragment> placeFragment(const Path& file, std::string_view text,
                                            std::string_view pasted, int line = 0);

}  // namespace shadekiln::language
