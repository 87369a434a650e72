using UnityEngine;

// Redraws its object's surroundings in every frame. W, A, S and D move the object.
public class LiveCubemap : MonoBehaviour
{
    public int size = 128;
    public float speed = 2;

    Camera eye;
    RenderTexture cube;

    void Start()
    {
        cube = new RenderTexture(size, size, 16);
        cube.dimension = UnityEngine.Rendering.TextureDimension.Cube;
        GetComponent<Renderer>().material.SetTexture("_Cube", cube);

        eye = new GameObject("Eye").AddComponent<Camera>();
        eye.enabled = false;  // It draws only when it is asked to.
        eye.cullingMask = ~(1 << gameObject.layer);
    }

    void Update()
    {
        var heading = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
        transform.position += heading * speed * Time.deltaTime;
    }

    // By now, all else has moved.
    void LateUpdate()
    {
        eye.transform.position = transform.position;
        eye.RenderToCubemap(cube);
    }
}
