// VSYNC: started by C4=R7, whether the count or a write makes that so, and timed by C3h.
module crtc_vsync (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [6:0] half_line_i,  // R0 / 2
  input  logic [3:0] r3h_i,
  input  logic [6:0] r7_i,
  input  logic       wrote_r7_i,
  input  logic [1:0] interlace_i,
  input  logic       odd_r9_i,
  input  logic       parity_i,
  input  logic       parity_d_i,
  input  logic [7:0] c0_q_i,
  input  logic [7:0] c0_d_i,
  input  logic       line_end_i,
  input  logic       freezes_i,
  input  logic [6:0] c4_q_i,
  input  logic [6:0] c4_d_i,
  input  logic [4:0] c9_d_i,
  input  logic       in_adjust_d_i,
  input  logic       was_in_hsync_q_i,
  input  logic       in_hsync_i,
  input  logic       in_hsync_d_i,
  output logic       count_at_r3h_o,  // for the ASICs' status
  output logic       vsync_o,
  output logic       vsync_now_o
);
  logic [3:0] c3h_q;
  logic active_q, lost_q, uncounted_q, matched_q, armed_q, at_half_line_q, at_next_line_q, vsync_q;

  logic type0, type2, asic;
  logic [3:0] lines;
  assign type0 = type_i == cpc_pkg::Hd6845s;
  assign type2 = type_i == cpc_pkg::Mc6845;
  assign asic  = cpc_pkg::is_asic(type_i);
  assign lines = type0 || asic ? r3h_i : 4'd0;  // 0 is 16 (14.2)

  // HSYNC and the character after it swallow a VSYNC of type 2 (15.4.4).
  logic near_hsync;
  assign near_hsync = type2 && (in_hsync_i || was_in_hsync_q_i);

  // The write. Only a new match counts (16.3), and an ASIC takes no notice (16.4.4).
  logic write_starts, write_waits;
  always_comb begin
    write_starts = 1'b0;
    write_waits  = 1'b0;
    vsync_now_o  = vsync_q;
    if (wrote_r7_i && !asic) begin
      if (c4_q_i == r7_i && !matched_q && !active_q && (armed_q || !type0)) begin
        // In an even frame it waits for the half line (19.7.1).
        write_waits  = interlace_i[0] && !parity_i;
        write_starts = !write_waits || c0_q_i == {1'b0, half_line_i};
      end
      // Type 0's pin waits for the next character (16.2.1).
      vsync_now_o = vsync_q || (write_starts && !near_hsync && !type0);
    end
  end

  assign vsync_o        = vsync_q;
  assign count_at_r3h_o = (active_q ? c3h_q + 4'd1 : 4'd0) == r3h_i;

  // Type 0 needs a line that has reached C0=2 (13.2.2). It also looks at R7 there, since C4 can step there (13.7.2).
  logic arms;
  assign arms = type0 && c0_d_i == 8'd2;

  // Most characters change nothing here. Variables of this block, unlike _d signals, cost a simulator nothing in them.
  always_ff @(posedge clk_i or negedge rst_ni) begin : step
    logic [3:0] c3h;
    logic active, lost, uncounted, matched, at_half_line, at_next_line, due, starts, starts_line;

    if (!rst_ni) begin
      c3h_q          <= 4'd0;
      active_q       <= 1'b0;
      lost_q         <= 1'b0;
      uncounted_q    <= 1'b0;
      matched_q      <= 1'b0;
      armed_q        <= 1'b0;
      at_half_line_q <= 1'b0;
      at_next_line_q <= 1'b0;
      vsync_q        <= 1'b0;
    end else if (!char_en_i) begin
      vsync_q <= vsync_now_o;
    end else if (line_end_i || arms || wrote_r7_i || at_half_line_q) begin
      c3h          = write_starts ? 4'd0 : c3h_q;
      active       = write_starts || active_q;
      lost         = write_starts ? near_hsync : lost_q;
      uncounted    = write_starts ? type0 && !write_waits : uncounted_q;  // 16.4.1.1
      matched      = wrote_r7_i ? c4_q_i == r7_i || (type0 && matched_q) : matched_q;
      at_half_line = write_waits ? !write_starts : at_half_line_q;
      at_next_line = at_next_line_q && !line_end_i;
      starts_line  = at_next_line_q && line_end_i;
      starts       = 1'b0;

      // R0=0 stops type 0's count too (16.4.1.2).
      if (line_end_i && active && !freezes_i) begin
        if (!uncounted) c3h = c3h + 4'd1;
        active    = uncounted || c3h != lines;
        uncounted = 1'b0;
      end

      if (line_end_i || arms) begin
        // Type 0 keeps a match through its row, wherever R7 goes (16.3).
        if (type0 && c4_d_i != c4_q_i) matched = 1'b0;
        // An ASIC looks at each row's first line, however often that comes (16.4.4).
        due     = asic ? c9_d_i <= 5'(&interlace_i && !in_adjust_d_i) : !matched && (armed_q || arms || !type0);
        matched = c4_d_i == r7_i || (type0 && matched && !(line_end_i && c9_d_i == 5'd0));
        if (due && c4_d_i == r7_i && !active && !starts_line) begin
          // An ASIC goes by the parity of the frame just ended (19.7.3).
          if (interlace_i[0] && !(asic ? parity_i : parity_d_i)) at_half_line = 1'b1;
          else if (arms) {uncounted, starts} = 2'b11;
          // In an odd frame, rows of an odd height bring each odd row a line early (19.5.2, 19.5.5).
          else if (&interlace_i && (type0 || asic) && odd_r9_i && c4_d_i[0]) at_next_line = 1'b1;
          else starts_line = 1'b1;
        end
      end
      if (at_half_line && c0_d_i == {1'b0, half_line_i}) {at_half_line, starts} = 2'b01;

      if ((starts || starts_line) && !active) begin
        c3h    = 4'd0;
        active = 1'b1;
        // One that starts with the line is ahead of an HSYNC that does (15.4.4).
        lost   = type2 && (in_hsync_i || (in_hsync_d_i && !starts_line));
      end

      c3h_q          <= c3h;
      active_q       <= active;
      lost_q         <= lost;
      uncounted_q    <= uncounted;
      matched_q      <= matched;
      armed_q        <= arms || (armed_q && !line_end_i);
      at_half_line_q <= at_half_line;
      at_next_line_q <= at_next_line;
      vsync_q        <= active && !lost;
    end
  end
endmodule
