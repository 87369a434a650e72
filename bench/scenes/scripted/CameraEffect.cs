using UnityEngine;

// An image effect that owns a material while it is enabled.
public abstract class CameraEffect : MonoBehaviour
{
    public Shader shader;

    protected Material material;

    protected virtual void OnEnable()
    {
        material = new Material(shader) { hideFlags = HideFlags.HideAndDontSave };
    }

    protected void OnDisable()
    {
        DestroyImmediate(material);
    }
}
