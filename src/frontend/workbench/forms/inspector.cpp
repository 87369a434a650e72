#include "frontend/workbench/forms/inspector.h"

#include "frontend/workbench/forms/groups.h"
#include "frontend/workbench/view/previews.h"
#include "image/cube_layout.h"

namespace shadekiln::workbench {
namespace {

constexpr int kPreviewSize = 96;

Diagnostic goneFromForm(const std::string& id) {
    return makeError("unknown-name", fmt::format("the inspector no longer has {}", id));
}

Result<image::Image> previewOfTarget(session::Session& session,
                                     const scene::TexturePointer& target) {
    if (target->shape() != image::Shape::Cube) {
        const Result<image::Image> picture = session.read(target);
        return picture ? Result(previewOf(*picture, kPreviewSize)) : picture;
    }
    const Result<image::CubeFaces> faces = session.readCube(target);
    if (!faces) return faces.error();
    return previewOf(image::fromCubeFaces(*faces, image::CubeLayout::Cross), kPreviewSize);
}

}  // namespace

Form Inspector::formOf(const SceneText& text) const {
    Form form(text, editor_);
    const std::string& name = editor_.selection.key.name;
    switch (editor_.selection.kind) {
        case Selection::Kind::Settings: addSettingsGroups(form); break;
        case Selection::Kind::Texture: addTextureGroup(form, name); break;
        case Selection::Kind::Node:
            if (const scene::NodeId node = editor_.selectedNode()) addNodeGroups(form, node);
            break;
        case Selection::Kind::Material:
            addMaterialGroup(form, "material", namedMaterials(text.input())[name],
                             [](SceneText&) { return YamlPath(); });
            break;
    }
    return form;
}

Json Inspector::describe() const {
    if (!document_.loaded()) return Json::array();
    const SceneText text(document_.folder(), *document_.loaded());
    return formOf(text).json();
}

uint64_t Inspector::formNumber() {
    if (std::exchange(numbered_, subject()) != subject()) ++formNumber_;
    return formNumber_;
}

Status Inspector::checkForm(const Call& call) {
    if (const Result<LoadedInput*> input = document_.editable(); !input) return input.error();
    if (call["form"] == formNumber()) return {};
    return makeError("unknown-name", "the inspector has changed meanwhile, so nothing was done");
}

Status Inspector::withField(const std::string& id,
                            const std::function<Status(const Field&, const SceneText&)>& use) {
    if (!document_.loaded()) return goneFromForm(id);
    const SceneText text(document_.folder(), *document_.loaded());
    const Form form = formOf(text);
    const Field* field = form.findField(id);
    return field ? use(*field, text) : goneFromForm(id);
}

Status Inspector::setOnStage(const Field& field, const Json& value, Gesture gesture) {
    return document_.edit(
        [&]() -> Status {
            const Result<std::string> assignment = field.assignment(value);
            if (!assignment) return assignment.error();
            LoadedInput& input = *document_.loaded();
            const Status assigned =
                input.assign(input.session().subject(), *field.target, *assignment);
            if (!assigned) return assigned.error();
            document_.editedSource().values[*field.target] = *assignment;
            if (field.isLive) document_.keepLoad();
            return {};
        },
        gesture);
}

Status Inspector::set(const std::string& id, const Json& value, Gesture gesture) {
    return withField(id, [&](const Field& field, const SceneText& /*text*/) {
        if (field.target) return setOnStage(field, value, gesture);
        const auto write = [&](SceneText& text) {
            const Form form = formOf(text);
            const Field* own = form.findField(id);
            return own ? own->write(text, value) : goneFromForm(id);
        };
        // What another shader or script cannot take goes with the old one.
        const bool changesCode = field.description["key"] == "shader" ||
                                 field.accepts == AssetKind::Script ||
                                 field.accepts == AssetKind::Material;
        const bool isLive = field.isLive;
        return document_.edit(
            [&] {
                const Status changed = editor_.change(write, {isLive});
                return changed && changesCode ? editor_.dropStrayValues() : changed;
            },
            gesture);
    });
}

Status Inspector::reset(const std::string& id) {
    return withField(id, [&](const Field& field, const SceneText& text) -> Status {
        if (field.target) {
            return document_.edit([&] {
                document_.editedSource().values.erase(*field.target);
                return Status();
            });
        }
        if (!field.place || !text.yaml().has(*field.place)) return {};
        return editor_.change(
            [&](SceneText& own) {
                own.yaml().erase(*field.place);
                return Status();
            },
            {});
    });
}

Status Inspector::removeGroup(const std::string& id) {
    return editor_.change(
        [&](SceneText& text) {
            const Form form = formOf(text);
            const Form::Group* group = form.findGroup(id);
            return group && group->remove ? group->remove(text) : goneFromForm(id);
        },
        {});
}

Result<Json> Inspector::preview(Call& call) {
    Result<image::Image> picture = goneFromForm(call.text("id"));
    const Status found = withField(call.text("id"), [&](const Field& field, const SceneText& text) {
        session::Session& session = text.input().session();
        scene::TexturePointer texture = field.preview;
        if (field.accepts == AssetKind::Picture) {
            const Result<Path> file =
                fileOf(Reference::in(field.description["value"]), text.folder(), {});
            Diagnostics ignored;
            if (file) texture = session.loadTexture(*file, {.srgb = false}, ignored);
        }
        if (texture) {
            picture = texture->isRenderTexture() ? previewOfTarget(session, texture)
                                                 : previewOf(*texture, kPreviewSize);
        }
        return withoutValue(picture);
    });
    if (!found) return found.error();
    call.resultBytes = pixelBytes(*picture);
    return Json{{"width", picture->width()}, {"height", picture->height()}};
}

void Inspector::addCalls(Calls& calls) {
    const auto addOnField = [&](const char* method, auto edit) {
        calls.add(method, [this, edit](Call& call) {
            if (Status checked = checkForm(call); !checked) return checked;
            Status edited = edit(call);
            // A field's edit moves no other field, and more of a drag may be on its way.
            numbered_ = subject();
            return edited;
        });
    };
    addOnField("setField", [this](Call& call) {
        return set(
            call.text("id"), call["value"],
            call.params.contains("gesture") ? Gesture(call["gesture"].get<int64_t>()) : Gesture());
    });
    addOnField("resetField", [this](Call& call) { return reset(call.text("id")); });
    calls.add("removeGroup", [this](Call& call) {
        const Status checked = checkForm(call);
        return checked ? removeGroup(call.text("id")) : checked;
    });
    calls.add("previewField", [this](Call& call) { return preview(call); });
    calls.add("fieldChoices", [this](Call& call) -> Result<Json> {
        Json choices = Json::array();
        const Status found =
            withField(call.text("id"), [&](const Field& field, const SceneText& text) {
                for (const Reference& choice : choicesOf(field.accepts, text)) {
                    if (!field.isSky || choice.source != Reference::Source::BuiltIn ||
                        choice.name.find("Skybox") != std::string::npos)
                        choices.push_back(choice.json());
                }
                return Status();
            });
        if (!found) return found.error();
        return choices;
    });
}

}  // namespace shadekiln::workbench
