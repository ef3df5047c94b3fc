tribeam_library(rules
  SOURCES corner_rules.cpp everyday_blame.cpp everyday_rules.cpp rule.cpp rule_watch.cpp setting_rules.cpp
  PUBLIC tribeam::chips)
