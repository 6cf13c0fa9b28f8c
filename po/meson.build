translations = i18n.gettext('solstice')[0]
alias_target('translations', translations)
