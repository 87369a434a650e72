find_package(Threads REQUIRED)

shadekiln_layer(viewer FLAT
                USES base image ir shaderlab scene import stage device render debug session edit
                PRIVATE Threads::Threads)
