namespace UnityEditor {

// A control takes the field that has its label, or without one the text that was shown before it.
public static class EditorGUILayout {
    public static int IntField(GUIContent label, int value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static int DelayedIntField(GUIContent label, int value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static long LongField(GUIContent label, long value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static float FloatField(GUIContent label, float value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static float DelayedFloatField(GUIContent label, float value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static double DoubleField(GUIContent label, double value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static bool Toggle(GUIContent label, bool value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Color ColorField(GUIContent label, Color value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Rect RectField(GUIContent label, Rect value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static AnimationCurve CurveField(GUIContent label, AnimationCurve value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Gradient GradientField(GUIContent label, Gradient value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static int LayerField(GUIContent label, int value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static bool ToggleLeft(GUIContent label, bool value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Vector2 Vector2Field(GUIContent label, Vector2 value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Vector3 Vector3Field(GUIContent label, Vector3 value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Vector4 Vector4Field(GUIContent label, Vector4 value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Vector2Int Vector2IntField(GUIContent label, Vector2Int value, params GUILayoutOption[] options) => User.Edit(label, value);
    public static Vector3Int Vector3IntField(GUIContent label, Vector3Int value, params GUILayoutOption[] options) => User.Edit(label, value);

    public static int IntField(int value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static int DelayedIntField(int value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static long LongField(long value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static float FloatField(float value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static float DelayedFloatField(float value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static double DoubleField(double value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static bool Toggle(bool value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static Color ColorField(Color value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static Rect RectField(Rect value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static AnimationCurve CurveField(AnimationCurve value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static Gradient GradientField(Gradient value, params GUILayoutOption[] options) => User.Edit(null, value);
    public static int LayerField(int value, params GUILayoutOption[] options) => User.Edit(null, value);

    public static string TextField(GUIContent label, string text, params GUILayoutOption[] options) => User.Edit(label, text) ?? "";
    public static string TextField(string text, params GUILayoutOption[] options) => User.Edit(null, text) ?? "";
    public static string DelayedTextField(GUIContent label, string text, params GUILayoutOption[] options) => TextField(label, text);
    public static string TextArea(string text, params GUILayoutOption[] options) => TextField(text);

    public static float Slider(GUIContent label, float value, float leftValue, float rightValue, params GUILayoutOption[] options) =>
        Mathf.Clamp(User.EditWithin(label, value, leftValue, rightValue), Mathf.Min(leftValue, rightValue), Mathf.Max(leftValue, rightValue));
    public static float Slider(float value, float leftValue, float rightValue, params GUILayoutOption[] options) =>
        Slider(GUIContent.none, value, leftValue, rightValue);
    public static int IntSlider(GUIContent label, int value, int leftValue, int rightValue, params GUILayoutOption[] options) =>
        Mathf.Clamp(User.EditWithin(label, value, leftValue, rightValue), Mathf.Min(leftValue, rightValue), Mathf.Max(leftValue, rightValue));
    public static int IntSlider(int value, int leftValue, int rightValue, params GUILayoutOption[] options) =>
        IntSlider(GUIContent.none, value, leftValue, rightValue);

    public static UnityEngine.Object ObjectField(GUIContent label, UnityEngine.Object obj, Type objType, bool allowSceneObjects, params GUILayoutOption[] options) =>
        (UnityEngine.Object)User.Edit(label, obj, objType);
    public static UnityEngine.Object ObjectField(string label, UnityEngine.Object obj, Type objType, params GUILayoutOption[] options) =>
        (UnityEngine.Object)User.Edit(label, obj, objType);
    public static UnityEngine.Object ObjectField(UnityEngine.Object obj, Type objType, bool allowSceneObjects, params GUILayoutOption[] options) =>
        (UnityEngine.Object)User.Edit(null, obj, objType);

    public static Enum EnumPopup(GUIContent label, Enum selected, params GUILayoutOption[] options) => (Enum)User.Edit(label, selected, selected.GetType());
    public static Enum EnumPopup(Enum selected, params GUILayoutOption[] options) => EnumPopup(GUIContent.none, selected);
    public static Enum EnumFlagsField(GUIContent label, Enum enumValue, params GUILayoutOption[] options) => EnumPopup(label, enumValue);
    public static int Popup(GUIContent label, int selectedIndex, string[] displayedOptions, params GUILayoutOption[] options) =>
        User.Choose(label, selectedIndex, displayedOptions);
    public static int Popup(int selectedIndex, string[] displayedOptions, params GUILayoutOption[] options) =>
        User.Choose(null, selectedIndex, displayedOptions);

    public static int IntPopup(string label, int selectedValue, string[] displayedOptions, int[] optionValues, params GUILayoutOption[] options) {
        int chosen = User.Choose(label, Array.IndexOf(optionValues, selectedValue), displayedOptions);
        return chosen < 0 ? selectedValue : optionValues[chosen];
    }

    // It is always open, so that the controls in it can be reached.
    public static bool Foldout(bool foldout, GUIContent content, params object[] options) => true;
    public static bool BeginFoldoutHeaderGroup(bool foldout, GUIContent content, params object[] options) => true;
    public static void EndFoldoutHeaderGroup() {}

    public static bool BeginToggleGroup(GUIContent label, bool toggle) {
        toggle = User.Edit(label, toggle);
        EditorGUI.BeginDisabledGroup(!toggle);
        return toggle;
    }

    public static void EndToggleGroup() => EditorGUI.EndDisabledGroup();

    public static void LabelField(GUIContent label, params object[] options) => User.Reads(label);
    public static void PrefixLabel(GUIContent label, params object[] options) => User.Reads(label);
    public static void SelectableLabel(string text, params object[] options) => User.Reads(text);
    public static void HelpBox(string message, MessageType type, bool wide = true) => User.ShowsText(message ?? "");

    public static void Space(float width = 0) {}
    public static void Separator() {}
    public static Rect GetControlRect(params object[] options) => GUILayoutUtility.GetLastRect();
    public static Rect BeginHorizontal(params object[] options) => GetControlRect();
    public static void EndHorizontal() {}
    public static Rect BeginVertical(params object[] options) => GetControlRect();
    public static void EndVertical() {}
    public static Vector2 BeginScrollView(Vector2 scrollPosition, params object[] options) => scrollPosition;
    public static void EndScrollView() {}

    public class HorizontalScope : GUILayout.HorizontalScope {
        public HorizontalScope(params object[] options) : base(options) {}
    }

    public class VerticalScope : GUILayout.VerticalScope {
        public VerticalScope(params object[] options) : base(options) {}
    }
}

public static class EditorGUI {
    static readonly Stack<bool> wasEnabled = new Stack<bool>(), hadChanged = new Stack<bool>();

    public static int indentLevel;

    public static void BeginDisabledGroup(bool disabled) {
        wasEnabled.Push(GUI.enabled);
        GUI.enabled &= !disabled;
    }

    public static void EndDisabledGroup() => GUI.enabled = wasEnabled.Pop();

    public static void BeginChangeCheck() {
        hadChanged.Push(GUI.changed);
        GUI.changed = false;
    }

    public static bool EndChangeCheck() {
        bool changed = GUI.changed;
        GUI.changed |= hadChanged.Pop();
        return changed;
    }

    public static void DrawRect(Rect rect, Color color) {}
    public static void DrawPreviewTexture(Rect position, Texture image, params object[] looks) {}

    public class DisabledScope : IDisposable {
        public DisabledScope(bool disabled) => BeginDisabledGroup(disabled);
        public void Dispose() => EndDisabledGroup();
    }

    public class DisabledGroupScope : DisabledScope {
        public DisabledGroupScope(bool disabled) : base(disabled) {}
    }

    public class ChangeCheckScope : IDisposable {
        public ChangeCheckScope() => BeginChangeCheck();
        public bool changed => GUI.changed;
        public void Dispose() => EndChangeCheck();
    }
}

public static class EditorGUIUtility {
    public static float labelWidth = 150, fieldWidth = 50;
    public static float singleLineHeight => 18;

    public static void PingObject(UnityEngine.Object obj) {}
}

public static class EditorStyles {
    public static readonly GUIStyle label = "", boldLabel = "", largeLabel = "", miniLabel = "", miniBoldLabel = "", wordWrappedLabel = "",
        centeredGreyMiniLabel = "", helpBox = "", foldout = "", miniButton = "", popup = "", textField = "", textArea = "", toolbar = "",
        toolbarButton = "";
}

}
