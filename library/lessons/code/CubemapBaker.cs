using UnityEditor;
using UnityEngine;

// An editor tool that photographs the scene from one place, and saves the six pictures as a file.
public class CubemapBaker : ScriptableWizard
{
    public Transform place;
    public int size = 256;
    public string fileName = "Surroundings";

    [MenuItem("Tools/Bake a Cubemap")]
    static void Open() => DisplayWizard<CubemapBaker>("Bake a Cubemap", "Bake");

    void OnWizardUpdate()
    {
        isValid = place != null;
        helpString = isValid ? "" : "Choose the object that will reflect the cubemap.";
    }

    void OnWizardCreate()
    {
        var photographer = new GameObject("Photographer").AddComponent<Camera>();
        photographer.transform.position = place.position;

        var cubemap = new Cubemap(size, TextureFormat.RGBA32, false);
        photographer.RenderToCubemap(cubemap);
        AssetDatabase.CreateAsset(cubemap, "Assets/" + fileName + ".cubemap");
        DestroyImmediate(photographer.gameObject);
    }
}
