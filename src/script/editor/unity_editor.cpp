// The members of UnityEditor and System.IO that need the engine. The rest is C#, in
// library/scripts/editor.

#include "image/codecs/codecs.h"
#include "library/library.h"
#include "script/editor/editor_world.h"
#include "script/player/api/binding.h"
#include "script/player/api/unity_engine.h"
#include "script/player/world/saved_fields.h"

namespace shadekiln::script::editor {
namespace {

using csharp::Library;
using csharp::Runtime;
using csharp::TypeTable;

AssetDatabase& databaseOf(Runtime& runtime) {
    return EditorWorld::of(runtime).database;
}

csharp::Object* takeAnswer(Runtime& runtime, std::string_view label, csharp::Type& type) {
    EditorWorld& world = EditorWorld::of(runtime);
    const scene::SavedValue::Pointer value = world.answers.take(label);
    csharp::Object* holder = value ? runtime.newArray(type, 1) : nullptr;
    if (holder == nullptr) return nullptr;
    readValue(world, holder->element(0), *value);
    return runtime.box(holder->element(0));
}

/// Null unless the tool is being described.
ToolForm* formFor(Runtime& runtime, std::string_view text) {
    return runtime.spend(10 * std::ssize(text)) ? EditorWorld::of(runtime).form : nullptr;
}

void showField(Runtime& runtime, std::string_view label, csharp::Object* value, csharp::Type& type,
               bool isEnabled) {
    ToolForm* form = formFor(runtime, label);
    if (form == nullptr || form->controls.size() >= ToolForm::kMostControls) return;
    csharp::Object* holder = runtime.newArray(type, 1);
    if (holder == nullptr) return;
    const csharp::Root kept = runtime.root(holder);
    const csharp::Value variable = holder->element(0);
    if (type.isReference())
        variable.setObject(value);
    else if (value != nullptr)
        variable.set(value->unboxed());
    form->add({ToolControl::Kind::Field, std::string(label), isEnabled,
               describeValue(World::of(runtime), variable)
                   .value_or(FieldForm{.kind = FieldForm::Kind::Record})});
}

void addFormMembers(TypeTable& t) {
    t.member("internal static void Shows(string label, object value, Type type, bool isEnabled)",
             showField);
    t.member("internal static void ShowsText(string text)",
             [](Runtime& runtime, std::string_view text) {
                 if (ToolForm* form = formFor(runtime, text))
                     form->add({ToolControl::Kind::Label, std::string(text)});
             });
    t.member("internal static void ShowsRange(float least, float most)",
             [](Runtime& runtime, float least, float most) {
                 ToolForm* form = formFor(runtime, "");
                 if (FieldForm* field = form ? form->lastField() : nullptr)
                     field->range = Vec2(least, most);
             });
    t.member("internal static void ShowsOption(string text, bool isChosen)",
             [](Runtime& runtime, std::string_view text, bool isChosen) {
                 ToolForm* form = formFor(runtime, text);
                 FieldForm* field = form ? form->lastField() : nullptr;
                 if (field == nullptr || field->options.size() >= ToolForm::kMostControls) return;
                 field->kind = FieldForm::Kind::Enum;
                 field->options.emplace_back(text);
                 if (isChosen) field->text = text;
             });
}

void addUserMembers(TypeTable& t) {
    addFormMembers(t);
    t.member("internal static bool Gives(string label)",
             [](Runtime& runtime, std::string_view label) {
                 return runtime.spend(10 * std::ssize(label)) &&
                        EditorWorld::of(runtime).answers.offer(label) != nullptr;
             });
    t.member("internal static bool GivesList(string label)",
             [](Runtime& runtime, std::string_view label) {
                 const Answers::Field* field = EditorWorld::of(runtime).answers.offer(label);
                 return field != nullptr && field->isList;
             });
    t.member("internal static object Take(string label, Type type)", takeAnswer);
    t.member("internal static bool Presses(string label, bool isEnabled)",
             [](Runtime& runtime, std::string_view label, bool isEnabled) {
                 if (ToolForm* form = formFor(runtime, ""))
                     form->add({ToolControl::Kind::Button, std::string(label), isEnabled});
                 return runtime.spend(10 * std::ssize(label)) &&
                        EditorWorld::of(runtime).answers.press(label, isEnabled);
             });
    t.member(
        "internal static bool SameLabel(string given, string label)",
        [](std::string_view given, std::string_view label) { return isSameLabel(given, label); });
    t.member("internal static void See(EditorWindow window, bool isOpen)",
             [](Runtime& runtime, csharp::Object& window, bool isOpen) {
                 std::vector<csharp::Root>& windows = EditorWorld::of(runtime).windows;
                 if (!runtime.spend(1000 * std::ssize(windows))) return;
                 std::erase_if(windows,
                               [&](const csharp::Root& open) { return open.get() == &window; });
                 if (isOpen) windows.push_back(runtime.root(&window));
             });
}

void addDatabaseMembers(TypeTable& t) {
    t.member("static void CreateAsset(UnityEngine.Object asset, string path)",
             [](Runtime& runtime, Live<Entity> asset, std::string_view path) {
                 databaseOf(runtime).create(*asset, path);
             });
    t.member("static void SaveAssets()", [](Runtime& runtime) {
        if (World::of(runtime).spendOnScene()) databaseOf(runtime).saveChanged();
    });
    t.member(
        "static UnityEngine.Object LoadMainAssetAtPath(string assetPath)",
        [](Runtime& runtime, std::string_view path) { return databaseOf(runtime).load(path); });
    t.member("internal static string PathOf(UnityEngine.Object asset)",
             [](Runtime& runtime, Live<Entity> asset) {
                 return runtime.spend(10'000) ? databaseOf(runtime).pathOf(*asset) : "";
             });
}

void addFileMembers(TypeTable& t) {
    t.member("static void WriteAllBytes(string path, byte[] bytes)",
             [](Runtime& runtime, std::string_view path, std::span<uint8_t> bytes) {
                 databaseOf(runtime).writeBytes(
                     path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
             });
    t.member("static void WriteAllText(string path, string contents)",
             [](Runtime& runtime, std::string_view path, std::string_view text) {
                 databaseOf(runtime).writeBytes(path, text);
             });
    t.member("static bool Exists(string path)", [](Runtime& runtime, std::string_view path) {
        const std::optional<Path> file = databaseOf(runtime).locate(path);
        return file && World::of(runtime).files.isFile(*file);
    });
    for (const char* name : {"ReadAllBytes", "ReadAllText", "ReadAllLines", "ReadLines", "OpenRead",
                             "OpenText", "Copy", "AppendAllText"})
        t.unsupported(name, "reading files other than as assets");
    for (const char* name : {"Open", "OpenWrite", "Create", "CreateText"})
        t.unsupported(name, "streams");
    for (const char* name : {"Delete", "Move"}) t.unsupported(name, "removing files");
}

void addDirectoryMembers(TypeTable& t) {
    t.member("static bool Exists(string path)", [](Runtime& runtime, std::string_view path) {
        const std::optional<Path> folder = databaseOf(runtime).locate(path);
        return folder && databaseOf(runtime).folder().hasFolder(*folder);
    });
    t.member("static void CreateDirectory(string path)",
             [](Runtime& runtime, std::string_view path) {
                 const std::optional<Path> folder = databaseOf(runtime).locate(path);
                 if (folder && runtime.spend(1000 * std::ssize(path)))
                     databaseOf(runtime).folder().addFolder(*folder);
             });
}

/// What the script has set counts, even before Apply.
template <Result<std::string> (*kEncode)(const image::Image&), image::Format kFormat>
std::vector<uint8_t> encodeTexture(Runtime& runtime, Live<PixelTexture> texture) {
    const image::TextureData* pixels = api::pixelsOf(World::of(runtime), *texture);
    if (pixels == nullptr || !runtime.spend(std::ssize(pixels->base().bytes()))) return {};
    image::Image picture = image::convert(pixels->base(), kFormat);
    image::flipVertically(picture);
    const Result<std::string> bytes = kEncode(picture);
    if (bytes) return {bytes->begin(), bytes->end()};
    runtime.raise("System.ArgumentException", bytes.error().message);
    return {};
}

void addEncoders(TypeTable& t) {
    t.member("byte[] EncodeToPNG()", encodeTexture<image::encodePng, image::Format::Rgba8>);
    t.member("byte[] EncodeToJPG()", encodeTexture<image::encodeJpeg, image::Format::Rgba8>);
    t.member("byte[] EncodeToEXR()", encodeTexture<image::encodeExr, image::Format::Rgba32F>);
}

void addUnsupportedEditorTypes(Library& library) {
    const auto add = [&](std::string_view reason, std::initializer_list<std::string_view> types) {
        for (const std::string_view type : types) library.unsupported(type, reason);
    };
    add("inspectors", {"UnityEditor.Editor", "UnityEditor.MaterialEditor", "UnityEditor.ShaderGUI",
                       "UnityEditor.PropertyDrawer", "UnityEditor.SerializedObject",
                       "UnityEditor.SerializedProperty"});
    add("import settings", {"UnityEditor.AssetImporter", "UnityEditor.AssetPostprocessor",
                            "UnityEditor.ModelImporter", "UnityEditor.TextureImporter"});
    add("the scene view", {"UnityEditor.Handles", "UnityEditor.SceneView"});
    add("saving scenes and prefabs",
        {"UnityEditor.PrefabUtility", "UnityEditor.SceneManagement.EditorSceneManager"});
    add("builds", {"UnityEditor.BuildPipeline", "UnityEditor.PlayerSettings"});
}

}  // namespace

const Library& unityEditor() {
    static const Library kLibrary = [] {
        Library library;
        addUnityEngine(library);
        library.type("internal static partial class UnityEditor.User", addUserMembers);
        library.type("static partial class UnityEditor.AssetDatabase", addDatabaseMembers);
        library.type("static partial class System.IO.File", addFileMembers);
        library.type("static class System.IO.Directory", addDirectoryMembers);
        library.type("sealed partial class UnityEngine.Texture2D", addEncoders);
        addUnsupportedEditorTypes(library);
        for (const library::File& file : library::files()) {
            if (file.path.starts_with("scripts/editor/")) library.source(file.text);
        }
        return library;
    }();
    return kLibrary;
}

}  // namespace shadekiln::script::editor
