#include "script/editor/tool.h"

#include <algorithm>

#include "base/text.h"
#include "import/scene_file/given_fields.h"
#include "import/unity/project.h"
#include "script/editor/editor_world.h"
#include "script/editor/menu_items.h"
#include "script/player/world/saved_fields.h"

namespace shadekiln::script::editor {
namespace {

/// Goes through a tool as its user would. Each step returns false after a fault, which has been
/// reported and ends the run.
class ToolRun {
public:
    ToolRun(EditorWorld& world, const Path& file) : world_(world), file_(file) {}

    void run() {
        if (world_.form != nullptr) return describe(*world_.form);
        if (!start() || !operateWindows()) return;
        answers_.reportUnusedFields(diagnostics_);
        answers_.reportUnusedClick(diagnostics_);
        if (isSound() && closeWindows()) call(library("AssetDatabase", "SaveAssets", 0));
    }

private:
    void describe(ToolForm& form) {
        if (start() && !world_.windows.empty()) {
            const csharp::Root window = world_.windows.back();
            // A control shows its value as it was before the answer, so it is drawn once more.
            if (fillIn(*window)) draw(*window);
        }
        if (!answers_.wasAskedFor("Selection")) return;
        const FieldForm selection{.kind = FieldForm::Kind::Reference};
        form.controls.insert(form.controls.begin(),
                             {ToolControl::Kind::Field, "Selection", true, selection});
    }

    void showFields(csharp::Object& wizard) {
        for (FieldForm& field : describeMembers(world_, wizard))
            world_.form->add({ToolControl::Kind::Field, labelOfField(field.name), true, field});
    }

    bool isSound() const { return diagnostics_.errorCount() == earlierErrors_; }

    bool fail(std::string message) {
        diagnostics_.add(fileError(file_, "tool", std::move(message)));
        return false;
    }

    csharp::Type& editorClass(std::string_view name) {
        return *world_.runtime.findType(fmt::format("UnityEditor.{}", name));
    }
    csharp::Method& library(std::string_view className, std::string_view name, size_t parameters) {
        return *editorClass(className).findMethod(name, parameters);
    }

    /// Empty after a fault.
    csharp::Value call(csharp::Method& method, csharp::Object* self = nullptr,
                       csharp::Arguments arguments = {}) {
        const csharp::Value result = world_.call(method, self, arguments);
        return isSound() ? result : csharp::Value();
    }

    /// For the methods that Unity calls by their names, if they are there.
    bool send(csharp::Object& window, std::string_view message) {
        csharp::Method* method = window.type().findMethod(message, 0);
        return method == nullptr || method->isStatic || method->isOpen() || call(*method, &window);
    }

    bool start() {
        const std::vector<csharp::Type*> types =
            world_.program.typesOf(world_.sources.nameOf(file_));
        const std::vector<MenuItem> items = menuItemsOf(types);
        if (!isSound()) return false;
        if (world_.form != nullptr) {
            for (const MenuItem& item : items) world_.form->menuItems.push_back(item.path);
            if (items.size() > 1 && answers_.clicksLeft() == 0) return false;
        }
        if (!items.empty()) return chooseFrom(items);
        for (csharp::Type* type : types) {
            if (!type->isAbstract && type->derivesFrom(editorClass("EditorWindow")))
                return static_cast<bool>(call(library("EditorWindow", "Open", 1), nullptr,
                                              {world_.runtime.reflect(*type)}));
        }
        return fail("the file has no menu item, wizard or window");
    }

    bool chooseFrom(std::span<const MenuItem> items) {
        std::set<std::string> paths;
        for (const MenuItem& item : items) {
            if (answers_.takeClick(item.path)) return choose(item);
            paths.insert(item.path);
        }
        if (items.size() == 1) {
            // A button of its window may have the same label, and then the click is for that.
            if (!choose(items.front())) return false;
            if (world_.windows.empty()) answers_.takeClick(items.front().label());
            return true;
        }
        for (const MenuItem& item : items) {
            if (answers_.takeClick(item.label())) return choose(item);
        }
        return fail("choose a menu item with --click; " + listChoices(paths));
    }

    bool choose(const MenuItem& item) {
        if (!fillFields(*item.action->owner, nullptr)) return false;
        if (item.validator) {
            const csharp::Value isEnabled = callMenuMethod(*item.validator);
            if (!isEnabled) return false;
            if (isEnabled.integer() == 0)
                return fail(
                    fmt::format("the menu item '{}' is disabled; it may need --field "
                                "Selection=NAME",
                                item.path));
        }
        return static_cast<bool>(callMenuMethod(*item.action));
    }

    csharp::Value callMenuMethod(csharp::Method& method) {
        const std::span<const csharp::Parameter> parameters = method.parameters();
        if (parameters.empty()) return call(method);
        if (parameters.size() > 1 || parameters.front().type != &editorClass("MenuCommand")) {
            fail(fmt::format("{} may take only a MenuCommand", method.displayName()));
            return {};
        }
        const csharp::Value command = call(library("MenuCommand", "OfSelection", 0));
        return command ? call(method, nullptr, {command.object()}) : command;
    }

    /// Those of the object, or without one the static ones.
    bool fillFields(csharp::Type& type, csharp::Object* object) {
        world_.runtime.resetBudget();
        for (csharp::Type* owner = &type; owner != nullptr && !owner->isFromLibrary;
             owner = owner->base()) {
            for (csharp::Field* field : owner->fields()) {
                if (field->isConstant || field->isReadOnly || field->type().problem != nullptr ||
                    field->isStatic != (object == nullptr))
                    continue;
                const scene::SavedValue::Pointer value = answers_.take(field->name);
                if (!value) continue;
                const csharp::Value variable =
                    object ? object->field(*field) : world_.runtime.staticField(*field);
                if (!variable) return false;
                readValue(world_, variable, *value);
            }
        }
        return isSound();
    }

    bool isWizard(csharp::Object& window) {
        return window.type().derivesFrom(editorClass("ScriptableWizard"));
    }

    bool draw(csharp::Object& window) {
        if (!call(library("User", "BeginDrawing", 0))) return false;
        if (world_.form != nullptr) world_.form->controls.clear();
        if (!isWizard(window)) return send(window, "OnGUI");
        if (!send(window, "OnWizardUpdate")) return false;
        if (world_.form != nullptr) showFields(window);
        const csharp::Value drawn = call(library("ScriptableWizard", "Draw", 0), &window);
        if (!drawn) return false;
        switch (drawn.integer().value_or(0)) {
            case kCreateButton: return create(window);
            case kOtherButton: return send(window, "OnWizardOtherButton");
            default: return true;
        }
    }

    /// A value may bring out further controls, so it draws until none takes one. Controls come
    /// before fields of the same name, since they may limit the value or react to it.
    bool fillIn(csharp::Object& window) {
        for (size_t left = SIZE_MAX; left != answers_.fieldsLeft();) {
            left = answers_.fieldsLeft();
            if (!draw(window)) return false;
            if (left == answers_.fieldsLeft() && !fillFields(window.type(), &window)) return false;
        }
        return true;
    }

    bool create(csharp::Object& wizard) { return send(wizard, "OnWizardCreate") && close(wizard); }

    /// A wizard has one purpose, so it needs no click.
    bool finishWizard(csharp::Object& wizard) {
        const csharp::Value objection = call(library("ScriptableWizard", "Objection", 0), &wizard);
        if (!objection) return false;
        if (objection.object() == nullptr) return create(wizard);
        answers_.reportUnusedFields(diagnostics_);
        return fail(printable(csharp::toUtf8(objection.object()->text())));
    }

    /// The newest window gets the next click.
    bool operateWindows() {
        const size_t clicks = answers_.clicksLeft();
        while (!world_.windows.empty()) {
            const csharp::Root window = world_.windows.back();
            if (!fillIn(*window)) return false;
            const size_t left = answers_.clicksLeft();
            if (clicks == 0) return isWizard(*window) ? finishWizard(*window) : noteButtons();
            if (left == 0) break;
            answers_.allowClick(true);
            const bool isDrawn = draw(*window);
            answers_.allowClick(false);
            if (!isDrawn) return false;
            if (answers_.clicksLeft() == left) break;
        }
        return true;
    }

    bool noteButtons() {
        diagnostics_.report(Severity::Note, {}, "tool", "no button was chosen with --click; {}",
                            listChoices(answers_.buttons()));
        return true;
    }

    bool close(csharp::Object& window) {
        return call(library("EditorWindow", "Close", 0), &window) && send(window, "OnDisable") &&
               send(window, "OnDestroy");
    }

    bool closeWindows() {
        return std::ranges::all_of(std::exchange(world_.windows, {}),
                                   [&](const csharp::Root& window) { return close(*window); });
    }

    /// What ScriptableWizard.Draw returns for a click.
    static constexpr int kCreateButton = 1;
    static constexpr int kOtherButton = 2;

    EditorWorld& world_;
    const Path& file_;
    Answers& answers_ = world_.answers;
    Diagnostics& diagnostics_ = world_.diagnostics;
    size_t earlierErrors_ = diagnostics_.errorCount();
};

/// The tool sees the project's other scripts, even if the scene has none.
void addSources(EditorWorld& world, const Path& file, const Workspace& workspace) {
    world.sources.add(file);
    world.sources.addAll(world.scene, true);
    if (!world.projects.empty()) return;
    import::unity::Project project(workspace.host, workspace.root, world.scene.colorSpace(),
                                   world.compiler, world.diagnostics);
    for (const Path& source : world.projects.emplace_back(project.scriptProject())->sources())
        world.sources.add(source);
}

}  // namespace

Status runTool(const ToolRequest& request, const Workspace& workspace, Diagnostics& diagnostics) {
    const std::vector<scene::SavedValue::Pointer> values = import::readGivenFields(
        workspace.host, request.fields, workspace.scene, workspace.compiler, diagnostics);
    if (values.size() != request.fields.size()) return {};

    EditorWorld world(workspace, Answers(request, values), diagnostics);
    world.form = request.form;
    addSources(world, request.file, workspace);
    world.drawing.picture = {{}, workspace.screenSize.x, workspace.screenSize.y};
    world.drawing.mainCamera = workspace.mainCamera;
    return workspace.renderer.batch([&] { ToolRun(world, request.file).run(); });
}

}  // namespace shadekiln::script::editor
