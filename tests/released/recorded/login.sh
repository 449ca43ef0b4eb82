# The program behind the transcripts in this folder, whose goldens bf72eb0 wrote.
read -srp 'Password: ' password
printf '\nWelcome, \e[1;32m%s\e[m in %s\n' "$password" "$PWD"
printf 'last: %s' "$password" > notes
printf '\377%s' "$password" > state
echo "$$" > unchecked
read -r
