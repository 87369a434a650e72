#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/language/symbol.h"
#include "engine/language/workspace.h"

/// Each of these reads the code anew, however unfinished it is, and is safe on several threads.
/// Code is seen in a variant that turns it on, and an include through a shader that uses it. All
/// text is plain, and may be a stranger's. Only `complete`, `hover`, `helpWithCall` and
/// `findDefinition` may be asked about scripts and scene files.
namespace shadekiln::language {

struct Cursor {
    Path file;
    Position position;
};

struct Suggestion {
    SymbolKind kind = SymbolKind::Word;
    std::string name;
    std::string declaration;
    std::string documentation;
    int rank = 0;  ///< The lower, the likelier.
};

struct Completion {
    Range replaced;  ///< What has been typed of the name.
    std::vector<Suggestion> suggestions;
};

/// `isUnasked` if the user has only typed a character that may start a list, such as `/`.
Completion complete(const Workspace& workspace, const Cursor& cursor, bool isUnasked = false);

struct Hover {
    Range range;
    std::string declaration;  ///< As code. Either of these two may be empty.
    std::string documentation;
};

std::optional<Hover> hover(const Workspace& workspace, const Cursor& cursor);

struct Signature {
    std::string declaration;
    std::vector<std::pair<size_t, size_t>> parameters;  ///< Where each begins and ends in that.
    std::string documentation;
};

struct CallHelp {
    std::vector<Signature> signatures;
    size_t active = 0;
    size_t argument = 0;  ///< The one that has the cursor.
};

/// For the innermost call around the cursor.
std::optional<CallHelp> helpWithCall(const Workspace& workspace, const Cursor& cursor);

/// From the declaration of a uniform, it leads on to the property.
std::optional<Place> findDefinition(const Workspace& workspace, const Cursor& cursor);

struct Reference {
    Place place;
    bool isDeclaration = false;
};

/// In every branch, and in every shader that uses an include which has one of them. A property and
/// its uniforms count as one.
std::vector<Reference> findReferences(const Workspace& workspace, const Cursor& cursor);

struct Edit {
    Place place;
    std::string text;
};

/// The name at the cursor, or why it cannot be renamed.
Result<Range> prepareRename(const Workspace& workspace, const Cursor& cursor);
/// A texture takes along the names that are made from its own, such as `_MainTex_ST`.
Result<std::vector<Edit>> rename(const Workspace& workspace, const Cursor& cursor,
                                 std::string_view name);

struct OutlineItem {
    SymbolKind kind = SymbolKind::Block;
    std::string name;
    std::string detail;
    Range whole;
    Range nameRange;
    std::vector<OutlineItem> children;
};

/// As the file is written, with all its branches.
std::vector<OutlineItem> outline(const Workspace& workspace, const Path& file);

/// The whole lines that are off in every pass and stage, while the keywords have their defaults.
std::vector<Range> findInactiveCode(const Workspace& workspace, const Path& file);

}  // namespace shadekiln::language
