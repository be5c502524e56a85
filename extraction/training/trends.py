"""Which way a feature may count. A small corpus would teach the models some of these backwards, by chance."""

CAN_ONLY_HELP = """
    size_in_title
    k_exact k_near k_is_top_number counts_whole counts_from_one counts_in_steps exact_and_whole in_step distinct
    share_of_content uncounted_share against_widest named_again echoed rare_words in_content
    section_match section_states_size section_states_k section_concept_plural section_says_best lead_in_states_size
    lead_in_names_concept table_match table_against_largest table_measures
    first_score first_margin lead_over_others members_mean members_least members_first
    title_best title_opens_with_best title_list promised uncounted_best listing_controls listed_products declares_list
"""
CAN_ONLY_HARM = """
    closing apparatus noise aspect guidance question button no_letters same_opening before_heading
    in_footer in_comments in_references in_related in_aside in_menu in_form in_faq in_caption in_header
    middle_furniture middle_before_heading
    section_closing section_apparatus section_also_ran section_aspect section_guidance section_numbered
    under_a_name unnumbered_strays numbers_out_of_step middle_caption excerpt_of_table own_word_strays
    k_short k_over k_missed too_few numbers_missing another_is_exact sibling_is_exact table_place
    expected_errors expected_errors_mean expected_errors_most avoidable_errors left_out_most
    unpromised unpromised_prose product_sideshow title_forum thread_controls declares_thread page_code uncounted_guide
"""
TRENDS = dict.fromkeys(CAN_ONLY_HELP.split(), 1) | dict.fromkeys(CAN_ONLY_HARM.split(), -1)
