shadekiln_layer(language USES base host library preprocess hlsl shaderlab yaml unity scene_file csharp player check
                PRIVATE nlohmann_json::nlohmann_json)
