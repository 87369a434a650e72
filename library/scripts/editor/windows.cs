namespace UnityEditor {

public sealed class MenuCommand {
    public UnityEngine.Object context;
    public int userData;

    public MenuCommand(UnityEngine.Object inContext, int inUserData = 0) {
        context = inContext;
        userData = inUserData;
    }

    internal static MenuCommand OfSelection() => new MenuCommand(Selection.activeObject);
}

public class EditorWindow : ScriptableObject {
    static readonly List<EditorWindow> shown = new List<EditorWindow>();

    public EditorWindow() {}

    public GUIContent titleContent { get; set; } = new GUIContent();
    public string title { get => titleContent.text; set => titleContent = new GUIContent(value); }
    public Rect position { get; set; } = new Rect(0, 0, 320, 550);
    public Vector2 minSize { get; set; } = new Vector2(100, 100);
    public Vector2 maxSize { get; set; } = new Vector2(4000, 4000);
    public bool autoRepaintOnSceneChange { get; set; }
    public bool wantsMouseMove { get; set; }

    internal static EditorWindow Open(Type type) {
        EditorWindow window = shown.Find(each => each.GetType() == type) ?? (EditorWindow)CreateInstance(type);
        window.Show();
        return window;
    }

    public static EditorWindow GetWindow(Type t, bool utility = false, string title = null, bool focus = true) {
        EditorWindow window = Open(t);
        if (title != null) window.title = title;
        return window;
    }

    public static T GetWindow<T>(bool utility = false, string title = null, bool focus = true) => (T)(object)GetWindow(typeof(T), utility, title);
    public static T GetWindow<T>(string title, bool focus = true) => (T)(object)GetWindow(typeof(T), false, title);
    public static EditorWindow GetWindowWithRect(Type t, Rect rect, bool utility = false, string title = null) => GetWindow(t, utility, title);
    public static T GetWindowWithRect<T>(Rect rect, bool utility = false, string title = null) => (T)(object)GetWindow(typeof(T), utility, title);

    public void Show(bool immediateDisplay = false) {
        if (!shown.Contains(this)) shown.Add(this);
        User.See(this, true);
    }

    public void Close() {
        shown.Remove(this);
        User.See(this, false);
    }

    public void ShowUtility() => Show();
    public void ShowPopup() => Show();
    public void ShowAuxWindow() => Show();
    public void ShowNotification(GUIContent notification) => Debug.Log(notification.text);

    // It is drawn after every change anyway.
    public void Repaint() {}
    public void Focus() {}
    public void RemoveNotification() {}
}

public class ScriptableWizard : EditorWindow {
    public ScriptableWizard() {}

    public string helpString { get; set; } = "";
    public string errorString { get; set; } = "";
    public bool isValid { get; set; } = true;
    public string createButtonName { get; set; } = "Create";
    public string otherButtonName { get; set; } = "";

    public static ScriptableWizard DisplayWizard(string title, Type klass, string createButtonName = "Create", string otherButtonName = "") {
        var wizard = (ScriptableWizard)CreateInstance(klass);
        wizard.title = title;
        wizard.createButtonName = createButtonName;
        wizard.otherButtonName = otherButtonName;
        wizard.Show();
        return wizard;
    }

    public static T DisplayWizard<T>(string title, string createButtonName = "Create", string otherButtonName = "") =>
        (T)(object)DisplayWizard(title, typeof(T), createButtonName, otherButtonName);

    // Its fields are filled in directly, so only an override has anything to draw.
    protected virtual bool DrawWizardGUI() => false;

    // 1 for a click on the create button, 2 for one on the other button, and else 0.
    internal int Draw() {
        DrawWizardGUI();
        User.ShowsText(helpString ?? "");
        User.ShowsText(errorString ?? "");
        if (User.Presses(createButtonName ?? "", isValid)) return 1;
        return !string.IsNullOrEmpty(otherButtonName) && User.Presses(otherButtonName, isValid) ? 2 : 0;
    }

    // Null if the create button can be pressed.
    internal string Objection() {
        string reason = string.IsNullOrEmpty(errorString) ? helpString : errorString;
        return isValid ? null : "the wizard does not accept its fields" + (string.IsNullOrEmpty(reason) ? "" : ": " + reason);
    }
}

}
