namespace UnityEditor {

// The person at the editor, whose part --field and --click play.
internal static partial class User {
    // The text that was last shown, which names a control that has no label of its own.
    internal static string caption = "";

    internal static void BeginDrawing() {
        caption = "";
        GUI.enabled = true;
        GUI.changed = false;
    }

    internal static void Reads(GUIContent content) => ShowsText(caption = content?.text ?? "");

    internal static T Answer<T>(string label, T usual) => Gives(label ?? "") ? (T)Take(label ?? "", typeof(T)) : usual;

    internal static object Edit(GUIContent label, object value, Type type) {
        string name = string.IsNullOrEmpty(label?.text) ? caption : label.text;
        Shows(name, value, type, GUI.enabled);
        if (!GUI.enabled || !Gives(name)) return value;
        GUI.changed = true;
        return Take(name, type);
    }

    internal static T Edit<T>(GUIContent label, T value) => (T)Edit(label, value, typeof(T));

    internal static T EditWithin<T>(GUIContent label, T value, float least, float most) {
        value = Edit(label, value);
        ShowsRange(least, most);
        return value;
    }

    // An option is given by its text or by its place.
    internal static int Choose(GUIContent label, int index, string[] options) {
        string given = Edit<string>(label, null);
        for (int i = 0; i < options.Length; i++) ShowsOption(options[i] ?? "", i == index);
        if (given == null) return index;
        int named = Array.FindIndex(options, option => SameLabel(given, option ?? ""));
        if (named >= 0) return named;
        if (int.TryParse(given, out int place) && place >= 0 && place < options.Length) return place;
        throw new ArgumentException("'" + given + "' is not one of " + string.Join(", ", options));
    }

    internal static bool Presses(GUIContent label) {
        bool isPressed = Presses(label?.text ?? "", GUI.enabled);
        GUI.changed |= isPressed;
        return isPressed;
    }
}

// It is given as `--field Selection=NAME`, with an object's name, an asset's path, or a list of those.
public static class Selection {
    static UnityEngine.Object[] selected;

    public static UnityEngine.Object[] objects {
        get => selected ??= Array.ConvertAll(GivenNames(), name => Find(name));
        set => selected = value ?? new UnityEngine.Object[0];
    }

    public static UnityEngine.Object activeObject {
        get => objects.Length > 0 ? objects[0] : null;
        set => objects = value ? new UnityEngine.Object[] { value } : null;
    }

    public static GameObject activeGameObject { get => activeObject as GameObject; set => activeObject = value; }
    public static Transform activeTransform { get => activeGameObject?.transform; set => activeObject = value?.gameObject; }
    public static GameObject[] gameObjects => UnityEngine.Object.All<GameObject>(objects);
    public static Transform[] transforms => Array.ConvertAll(gameObjects, each => each.transform);
    public static int count => objects.Length;

    public static bool Contains(UnityEngine.Object obj) => Array.IndexOf(objects, obj) >= 0;

    static string[] GivenNames() {
        if (!User.Gives("Selection")) return new string[0];
        return User.GivesList("Selection") ? User.Answer<string[]>("Selection", null) : new[] { User.Answer("Selection", "") };
    }

    static UnityEngine.Object Find(string name) {
        UnityEngine.Object found = GameObject.Find(name);
        if (!found) found = AssetDatabase.LoadMainAssetAtPath(name);
        if (!found) throw new ArgumentException("there is no active object or asset named " + name + " to select");
        return found;
    }
}

public enum MessageType { None, Info, Warning, Error }

public static class EditorUtility {
    // A dialog is accepted unless a field with its title says false.
    public static bool DisplayDialog(string title, string message, string ok, string cancel = "") {
        Debug.Log(title + ": " + message);
        return string.IsNullOrEmpty(cancel) || User.Answer(title, true);
    }

    public static int DisplayDialogComplex(string title, string message, string ok, string cancel, string alt) {
        Debug.Log(title + ": " + message);
        return User.Choose(title, 0, new[] { ok, cancel, alt });
    }

    // A panel gets the field with its title. Without one, what it proposes is accepted.
    public static string SaveFilePanel(string title, string directory, string defaultName, string extension) {
        string name = string.IsNullOrEmpty(extension) ? defaultName : Path.ChangeExtension(defaultName, extension);
        return Ask(title, string.IsNullOrEmpty(name) ? "" : Path.Combine(directory ?? "", name));
    }

    public static string SaveFilePanelInProject(string title, string defaultName, string extension, string message, string path = "Assets") =>
        SaveFilePanel(title, path, defaultName, extension);
    public static string SaveFolderPanel(string title, string folder, string defaultName) => Ask(title, Path.Combine(folder ?? "", defaultName ?? ""));
    public static string OpenFolderPanel(string title, string folder, string defaultName) => SaveFolderPanel(title, folder, defaultName);
    public static string OpenFilePanel(string title, string directory, string extension) => Ask(title, "");

    static string Ask(string title, string proposed) {
        string path = User.Answer(title, proposed);
        if (path == "") Debug.Log("the panel '" + title + "' is cancelled, since no --field has its title");
        return path;
    }

    public static bool IsPersistent(UnityEngine.Object target) => AssetDatabase.Contains(target);

    // Changed assets are found by comparing them, and nobody watches the rest.
    public static void SetDirty(UnityEngine.Object target) {}
    public static void DisplayProgressBar(string title, string info, float progress) {}
    public static bool DisplayCancelableProgressBar(string title, string info, float progress) => false;
    public static void ClearProgressBar() {}
    public static void FocusProjectWindow() {}
    public static void RevealInFinder(string path) {}
}

// Nobody will undo anything, so only the changes themselves are made.
public static class Undo {
    public static void RecordObject(UnityEngine.Object objectToUndo, string name) {}
    public static void RecordObjects(UnityEngine.Object[] objectsToUndo, string name) {}
    public static void RegisterCompleteObjectUndo(UnityEngine.Object objectToUndo, string name) {}
    public static void RegisterCreatedObjectUndo(UnityEngine.Object objectToUndo, string name) {}
    public static void RegisterFullObjectHierarchyUndo(UnityEngine.Object objectToUndo, string name) {}
    public static void IncrementCurrentGroup() {}
    public static int GetCurrentGroup() => 0;
    public static void SetCurrentGroupName(string name) {}
    public static void CollapseUndoOperations(int groupIndex) {}

    public static T AddComponent<T>(GameObject gameObject) where T : Component => gameObject.AddComponent<T>();
    public static Component AddComponent(GameObject gameObject, Type type) => gameObject.AddComponent(type);
    public static void DestroyObjectImmediate(UnityEngine.Object objectToUndo) => UnityEngine.Object.DestroyImmediate(objectToUndo);
    public static void SetTransformParent(Transform transform, Transform newParent, string name) => transform.SetParent(newParent, true);
}

// They start empty and last for one run, so that a command always does the same.
public static class EditorPrefs {
    static readonly Dictionary<string, object> values = new Dictionary<string, object>();

    static T Get<T>(string key, T usual) => values.TryGetValue(key, out object value) && value is T kept ? kept : usual;

    public static bool GetBool(string key, bool defaultValue = false) => Get(key, defaultValue);
    public static void SetBool(string key, bool value) => values[key] = value;
    public static int GetInt(string key, int defaultValue = 0) => Get(key, defaultValue);
    public static void SetInt(string key, int value) => values[key] = value;
    public static float GetFloat(string key, float defaultValue = 0) => Get(key, defaultValue);
    public static void SetFloat(string key, float value) => values[key] = value;
    public static string GetString(string key, string defaultValue = "") => Get(key, defaultValue);
    public static void SetString(string key, string value) => values[key] = value;
    public static bool HasKey(string key) => values.ContainsKey(key);
    public static void DeleteKey(string key) => values.Remove(key);
    public static void DeleteAll() => values.Clear();
}

public static class EditorApplication {
    public static bool isPlaying => false;
    public static bool isPlayingOrWillChangePlaymode => false;
    public static bool isPaused => false;
    public static bool isCompiling => false;
}

}
