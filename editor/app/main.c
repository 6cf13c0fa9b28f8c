/* The window program. */
int
main (void)
{
  return 0;
}
