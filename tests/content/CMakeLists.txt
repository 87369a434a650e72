shadekiln_test(content USES content session)
