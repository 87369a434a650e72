shadekiln_layer(base PUBLIC fmt::fmt glm::glm Threads::Threads
                PRIVATE PkgConfig::sleef)
