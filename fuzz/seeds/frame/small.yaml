{skybox: none, objects: [{mesh: quad, material: a.shader, scale: 9}]}

Shader "A" { SubShader { Pass { Color (1, 0, 0, 1) } } }
