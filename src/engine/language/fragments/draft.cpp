#include "engine/language/fragments/draft.h"

#include <algorithm>

#include "engine/language/fragments/code_placement.h"
#include "engine/language/fragments/splices.h"

namespace shadekiln::language {
namespace {

Placement placementOf(const Piece& piece, bool isNew) {
    using What = Placement::What;
    const std::string name(piece.name());
    switch (piece.kind) {
        case Piece::Kind::Property: return {What::Property, name, isNew};
        case Piece::Kind::Variable: return {What::Variable, name, isNew};
        case Piece::Kind::Type: return {What::Struct, name, isNew};
        case Piece::Kind::Function: return {What::Function, name, isNew};
        default: return {What::Directive, preprocess::spell(piece.tokens), isNew};
    }
}

const Piece* variableIn(const Pieces& block, std::string_view name) {
    return block.first([&](const Piece& each) {
        return each.kind == Piece::Kind::Variable && each.declares(name);
    });
}

}  // namespace

void Draft::rewrite(std::string text, Placement placement) {
    rewrite(std::move(text));
    placements_.push_back(std::move(placement));
}

void Draft::put(const Piece& piece, const BlockFinder& findBlock) {
    Placement placement = placementOf(piece, true);
    // Of variables that share a declaration, only the namesakes give way.
    for (const size_t name :
         piece.kind == Piece::Kind::Variable ? piece.names : std::vector<size_t>()) {
        const Pieces block(findBlock());
        const Piece* old = variableIn(block, piece.tokens[name].text);
        if (old == nullptr || (old->names.size() == 1 && name == piece.names[0])) continue;
        placement.isNew = false;
        rewrite(withoutVariable(*old, piece.tokens[name].text));
    }
    const bool isOverload =
        piece.kind == Piece::Kind::Function &&
        std::ranges::find(placements_, placement.name, &Placement::name) != placements_.end();
    const Pieces block(findBlock());
    const Piece* old = isOverload ? nullptr : namesakeIn(block, piece);
    placement.isNew = placement.isNew && old == nullptr;
    rewrite(old != nullptr ? withReplaced(*old, piece) : withNew(block, piece), placement);
}

bool Draft::putLocals(const Pieces& locals, const BlockFinder& findBlock) {
    size_t chosen = 0;
    ptrdiff_t most = 0;
    const Pieces functions(findBlock());
    for (const Piece& function : functions.all()) {
        if (function.kind != Piece::Kind::Function) continue;
        const Pieces body(function.body());
        const ptrdiff_t count = std::ranges::count_if(
            locals.all(), [&](const Piece& local) { return namesakeIn(body, local) != nullptr; });
        if (count > most) chosen = &function - functions.all().data();
        most = std::max(most, count);
    }
    if (most == 0) return false;

    const Piece* previous = nullptr;
    for (const Piece& local : locals.all()) {
        const Pieces block(findBlock());
        if (chosen >= block.all().size()) return false;
        const Pieces body(block.all()[chosen].body());
        // A new one goes before the next that has a namesake, or else follows the one before it.
        const Piece* next = locals.first([&](const Piece& each) {
            return &each >= &local && namesakeIn(body, each) != nullptr;
        });
        const Piece* guide = next != nullptr ? next : previous;
        const Piece* old = guide != nullptr ? namesakeIn(body, *guide) : nullptr;
        if (old == nullptr) return false;
        if (next == &local) {
            rewrite(withReplaced(*old, local), placementOf(local, false));
        } else {
            rewrite(next != nullptr ? withBefore(*old, local) : withAfter(*old, local),
                    placementOf(local, true));
        }
        previous = &local;
    }
    return true;
}

}  // namespace shadekiln::language
