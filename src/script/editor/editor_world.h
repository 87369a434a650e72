#pragma once

#include "script/editor/answers.h"
#include "script/editor/asset_database.h"
#include "script/editor/tool_form.h"

namespace shadekiln::script::editor {

/// System, UnityEngine and UnityEditor. Its programs must be those of an EditorWorld.
const csharp::Library& unityEditor();

/// A scene that is being edited, as the natives of UnityEditor see it.
struct EditorWorld : World {
    EditorWorld(const Workspace& workspace, Answers given, Diagnostics& sink)
        : World(workspace.scene, workspace.renderer, workspace.compiler, workspace.host.files, sink,
                unityEditor(), dialectOf(workspace.compiler.unityVersion(), true)),
          answers(std::move(given)),
          database(*this, workspace) {
        isEditing = true;
    }

    static EditorWorld& of(csharp::Runtime& runtime) {
        return static_cast<EditorWorld&>(World::of(runtime));
    }

    Answers answers;
    AssetDatabase database;
    ToolForm* form = nullptr;           ///< Null unless the tool is being described.
    std::vector<csharp::Root> windows;  ///< The open ones, oldest first.
};

}  // namespace shadekiln::script::editor
