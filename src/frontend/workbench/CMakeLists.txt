shadekiln_layer(workbench
                USES base host library image ir shaderlab scene yaml assets unity scene_file stage device
                     render_core pipeline player editor language debug save session lsp content
                PARTS wire files document view debugging editing forms calls
                PUBLIC nlohmann_json::nlohmann_json)
