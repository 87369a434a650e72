"""Makes the inputs of the benchmarks of whole commands. Each is made once, when first needed."""

import functools
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy
from PIL import Image

import assets

FOLDER = assets.GENERATED / "commands"
EXAMPLES = assets.SCENES.parents[1] / "examples"

# How often each kind of file comes up in a project.
EXTENSIONS = (".png",) * 6 + (".cs",) * 5 + (".mat",) * 4 + (".prefab",) * 3 + (".fbx", ".asset")
ASSETS_IN_A_FOLDER = 50
STANDARD_SHADER = "{fileID: 46, guid: 0000000000000000f000000000000000, type: 0}"
LIGHTING = ("half4(s.Albedo * _LightColor0.rgb * atten * ({}), 1)".format(term)
            for term in ("max(dot(s.Normal, light), 0)", "dot(s.Normal, light) * 0.5 + 0.5",
                         "round(saturate(dot(s.Normal, light)) * 3) / 3"))
SHADERS = tuple(f"""Shader "Bench/Lit{number}" {{
    Properties {{ _MainTex ("Albedo", 2D) = "white" {{}} _Color ("Tint", Color) = (1, 1, 1, 1) }}
    SubShader {{
        CGPROGRAM
        #pragma surface surf Own
        sampler2D _MainTex;
        fixed4 _Color;
        struct Input {{ float2 uv_MainTex; }};
        half4 LightingOwn(SurfaceOutput s, half3 light, half atten) {{ return {lighting}; }}
        void surf(Input i, inout SurfaceOutput o) {{
            o.Albedo = tex2D(_MainTex, i.uv_MainTex) * _Color;
        }}
        ENDCG
    }}
    Fallback "Diffuse"
}}
""" for number, lighting in enumerate(LIGHTING))


def made_once(make: Callable[[Path, int], None]) -> Callable[[int], Path]:
    """Gives a folder that `make` has filled for a size, since this script last changed."""
    @functools.wraps(make)
    def folder_for(size: int) -> Path:
        folder = FOLDER / f"{make.__name__}-{size}"
        stamp = folder / "complete"
        if not stamp.exists() or stamp.stat().st_mtime < Path(__file__).stat().st_mtime:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            make(folder, size)
            stamp.touch()
        return folder
    return folder_for


def write_picture(path: Path, width: int, height: int, seed: int) -> None:
    """Clouds with a fine grain, which pack about as well as a photograph."""
    chance = numpy.random.default_rng(seed)
    clouds = Image.fromarray(chance.integers(30, 240, (16, 16, 3), numpy.uint8))
    pixels = numpy.asarray(clouds.resize((width, height), Image.BICUBIC)).clip(0, 247)
    grain = chance.integers(0, 8, (height, width, 1), numpy.uint8)
    Image.fromarray(pixels + grain).save(path, compress_level=3, quality=90)


def add_asset(path: Path, number: int, text: str = "") -> str:
    """Writes a file and its .meta file, and gives its GUID."""
    guid = f"{number + 1:032x}"[::-1]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    Path(f"{path}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n")
    return guid


def add_materials(root: Path, count: int) -> None:
    """Each has a texture of its own, and the Standard shader or one of three surface shaders."""
    (root / "ProjectSettings").mkdir()
    guids = (add_asset(root / f"Assets/Shaders/Lit{number}.shader", number, text)
             for number, text in enumerate(SHADERS))
    shaders = [*(f"{{fileID: 4800000, guid: {guid}, type: 3}}" for guid in guids), STANDARD_SHADER]
    for number in range(count):
        picture = root / f"Assets/Textures/{number}.png"
        guid = add_asset(picture, 100 + 2 * number)
        write_picture(picture, 512, 512, number)
        add_asset(root / f"Assets/Materials/{number}.mat", 101 + 2 * number, f"""\
%YAML 1.1
--- !u!21 &2100000
Material:
  m_Name: {number}
  m_Shader: {shaders[number % len(shaders)]}
  m_SavedProperties:
    m_TexEnvs:
    - _MainTex:
        m_Texture: {{fileID: 2800000, guid: {guid}, type: 3}}
    m_Colors:
    - _Color: {{r: 1, g: 0.9, b: 0.8, a: 1}}
""")


@made_once
def materials(folder: Path, count: int) -> None:
    add_materials(folder, count)


@made_once
def project(folder: Path, count: int) -> None:
    """One material, among many assets that it does not use."""
    add_materials(folder, 1)
    for number in range(count):
        group = number // ASSETS_IN_A_FOLDER
        name = f"{group // 30}/{group}/{number}{EXTENSIONS[number % len(EXTENSIONS)]}"
        add_asset(folder / "Assets/Content" / name, 1000 + number)


@made_once
def textures(folder: Path, side: int) -> None:
    """The Standard shader with a PNG for its colour and a JPEG for its heights."""
    write_picture(folder / "albedo.png", side, side, 1)
    write_picture(folder / "heights.jpg", side, side, 2)
    (folder / "scene.yaml").write_text("""\
colorSpace: linear
textures: {bumps: {file: heights.jpg, type: normal, fromHeight: {bumpiness: 0.01}}}
materials: {painted: {properties: {_MainTex: albedo.png, _BumpMap: bumps}}}
objects: [{mesh: sphere, material: painted, position: [0, 1, 0], scale: 9}]
""")


@made_once
def panorama(folder: Path, height: int) -> None:
    write_picture(folder / "panorama.jpg", 2 * height, height, 3)


@made_once
def objects(folder: Path, count: int) -> None:
    text = assets.lambert_scene("Small cubes.", count, "mesh: cube, scale: 0.15", True)
    (folder / "scene.yaml").write_text(text.replace("../Lambert", "../../../Lambert"))


@made_once
def triangles(folder: Path, count: int) -> None:
    rings = round((count / 4) ** 0.5)
    (folder / "sphere.obj").write_text(assets.sphere_obj(2 * rings, rings))
